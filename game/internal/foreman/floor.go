package foreman

import "wheal/agent"

// patience is how long the floor leaves the choices to a model that has not been heard from.
const patience = 2 * longestIntent

// floor takes the best deed. While a model is answering it takes only what is pressing, since
// whatever it did would be gone from the menu by the time that the model chose it.
func (f *Foreman) floor() agent.Plan {
	least := 1
	if f.session.State().Consulting && f.session.Degraded().Fault == "" && f.colony.Tick() < f.Heard+patience {
		least = pressing
	}
	if len(f.Proposals) == mostProposals {
		least = needCash
	}
	d := f.survey().best(least)
	if d == nil {
		return f.rounds()
	}
	why := d.why
	if d.wished {
		why = "The standing order asks for it."
	}
	return agent.Plan{Calls: []agent.Call{d.tool.call(d.object)}, Priority: d.tool.priority, Ticks: d.tool.ticks, Why: why}
}
