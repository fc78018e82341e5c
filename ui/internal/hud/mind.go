package hud

import (
	"fmt"
	"slices"

	"wheal/bt"
	"wheal/bt/goap"
	"wheal/bt/utility"
	"wheal/ui/internal/widget"
	"wheal/ui/internal/words"
)

const (
	keptDecisions = 48
	// mostRecorded is the most miners, and the most creatures, whose decisions are kept before anyone asks.
	mostRecorded = 500
)

// record opts in to the keeping of decisions, so that the first look at someone already has his past.
func (h *HUD) record() {
	colony := h.session.Colony
	if workers := colony.Workers(); len(workers) <= mostRecorded {
		for _, w := range workers {
			w.Record(keptDecisions)
		}
	} else if w := colony.Worker(h.hand.Selection.Miner); w != nil {
		w.Record(keptDecisions)
	}
	if creatures := colony.Creatures(); len(creatures) <= mostRecorded {
		for _, c := range creatures {
			c.Record(keptDecisions)
		}
	} else if c := h.hand.Creature(h.hand.Selection.Creature); c != nil {
		c.Record(keptDecisions)
	}
}

func (p *page) decisions(decisions []bt.Decision) {
	if len(decisions) == 0 {
		p.say(widget.Note, "Nothing has been decided since the window began to watch.")
	}
	for _, d := range slices.Backward(decisions) {
		what, reason := d.Node, d.Reason
		if d.Choice != "" {
			what += " › " + d.Choice
		}
		if d.Score != 0 {
			reason += fmt.Sprintf(" (%.3g)", d.Score.Float())
		}
		p.pair(what, seconds(p.session.Colony.Tick()-int(d.Tick))+" ago", widget.Tiny)
		p.say(widget.Note, reason)
	}
}

func (p *page) blackboard(notes []bt.Note) {
	p.caption("Blackboard")
	for _, note := range notes {
		if note.Set {
			p.pair(note.Key, note.Value, plain)
		} else {
			p.pair(note.Key, "unset", widget.Tiny)
		}
	}
}

func (p *page) foodPlan(plan goap.Report) {
	p.caption("Plan for food")
	for n, step := range plan.Steps {
		style := plain
		if n < plan.Done {
			style = widget.Note
		} else if n == plan.Done && plan.Status == bt.Running {
			style = style.In(widget.Brass)
		}
		p.say(style, fmt.Sprintf("%d. %s", n+1, step))
	}
	if len(plan.Steps) > 0 {
		p.say(widget.Note, fmt.Sprintf("Costs %d; %s", plan.Cost, plan.Status))
	} else if plan.Why == "" {
		p.say(widget.Note, "None is in hand.")
	}
	if len(plan.Barred) > 0 {
		p.say(widget.Note, "Failed, and left out: "+words.List(plan.Barred))
	}
	p.say(widget.Note.In(widget.Alarm), words.Capital(plan.Why))
}

// pastimes shows how each way of passing the time scored, or what ruled it out.
func (p *page) pastimes(scores []utility.Score) {
	p.caption("Pastimes, as last scored")
	if len(scores) == 0 {
		p.say(widget.Note, "He scores them only when he is idle.")
	}
	for _, score := range scores {
		colour := widget.Muted
		if score.Chosen {
			colour = widget.Brass
		}
		switch {
		case score.VetoedBy != "":
			p.pair(score.Option, "no "+score.VetoedBy, widget.Tiny)
		case score.Failed:
			p.pair(score.Option, "tried, and failed", widget.Tiny)
		default:
			p.meter(score.Option, score.Value.Float(), fmt.Sprintf("%.2f", score.Value.Float()), colour)
		}
	}
}
