package foreman

import (
	"slices"

	"wheal/agent"
	"wheal/workmgr"
	"wheal/world"
)

// Spending limits, in shillings a day.
const (
	NoLimit    = 1_000_000
	usualLimit = 200
)

// overruledTicks is how long he keeps off what the player has cancelled or refused.
const overruledTicks = 2 * world.TicksPerDay

// SetMode changes how far he is trusted. What he meant to do in the old mode is dropped.
func (f *Foreman) SetMode(mode Mode) {
	if mode == f.Mode {
		return
	}
	if f.Mode == Off {
		f.Walker, f.Watch = Walker{At: f.colony.Map().Depot()}, watch{Crew: len(f.colony.Workers())}
	}
	f.Mode, f.Proposals = mode, nil
	f.Rethink("the adventurers have changed your powers")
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

// BeforeCancel tells him that the player is about to cancel an area, so that he does not order it again.
func (f *Foreman) BeforeCancel(area world.Rect) {
	if f.Mode == Off {
		return
	}
	var orders []Order
	for o := range f.colony.Work().OrdersIn(area.Clip(sett(f.colony))) {
		orders = append(orders, draw(o.Do, world.Only(o.At)))
	}
	f.keepOff(orders)
}

// keepOff shuns the tiles of orders that the player does not want. A shaft or a building could go
// on the next tile as well, so he drops the whole idea.
func (f *Foreman) keepOff(orders []Order) {
	until := f.colony.Tick() + overruledTicks
	for _, o := range orders {
		for p := range o.Area.Points() {
			if o.draws() {
				f.Shunned = append(f.Shunned, lapsing[world.Point]{p, until})
			}
		}
		if o.Do == workmgr.Ladder.String() || o.Do == workmgr.Rod.String() {
			f.drop(sinking.words, until)
		}
		for _, b := range buildings {
			if o.Do == b.task.String() {
				f.drop(building.label(b.name), until)
			}
		}
	}
}

func (f *Foreman) drop(label string, until int) {
	f.Dropped = slices.DeleteFunc(f.Dropped, func(l lapsing[string]) bool { return l.What == label })
	f.Dropped = append(f.Dropped, lapsing[string]{label, until})
}

// LeaveDuties tells him that the player has set a worker's duties, which are then not his to change.
func (f *Foreman) LeaveDuties(worker int) {
	if i, known := slices.BinarySearch(f.OwnHands, worker); !known {
		f.OwnHands = slices.Insert(f.OwnHands, i, worker)
	}
}
