package foreman

import (
	"wheal/agent"
	"wheal/world"
)

// Spending limits, in shillings a day.
const (
	NoLimit    = 1_000_000
	usualLimit = 200
)

// SetMode changes how far he is trusted. What he meant to do in the old mode is dropped.
func (f *Foreman) SetMode(mode Mode) {
	if mode == f.Mode {
		return
	}
	if f.Mode == Off {
		f.Walker, f.Watch = Walker{At: f.colony.Map().Depot()}, watch{Crew: len(f.colony.Workers())}
	}
	f.Mode, f.Proposals = mode, nil
	if mode != Off {
		f.Rethink("you are now to " + string(mode))
	}
}

// Instruct gives him a standing order, which must be plain text.
func (f *Foreman) Instruct(text string) {
	f.StandingOrder, f.wishes = text, understand(text)
	f.Rethink("there is a new standing order")
}

// Rethink ends his current and buffered intents.
func (f *Foreman) Rethink(reason string) {
	f.session.Observe(agent.Observation{Reason: reason, Priority: TopPriority + 1})
}

// SpentToday returns what he has spent since the morning.
func (f *Foreman) SpentToday() int {
	if f.SpentDay != f.today() {
		return 0
	}
	return f.Spent
}

func (f *Foreman) today() int { return f.colony.Tick()/world.TicksPerDay + 1 }

// allowance is what a deed may cost. The player pays for what he accepts, so advice has no limit.
func (f *Foreman) allowance() int {
	if f.Mode != Acts || f.Limit >= NoLimit {
		return NoLimit
	}
	return max(f.Limit-f.SpentToday(), 0)
}
