package scene

import (
	"wheal/ui/internal/play"
	"wheal/workmgr"
	"wheal/world"
)

const reasonsPerFrame = 24

// reasons remembers why the orders on screen are waiting. Asking is too dear to do for all of them
// in every frame, so it goes round them a few at a time.
type reasons struct {
	session      *play.Session
	foresight    foresight
	doubtful     []world.Point // met in this round, and not to be done as things stand
	shown, fresh map[world.Point]workmgr.Why
	queue        []world.Point
}

func newReasons(s *play.Session) reasons {
	return reasons{
		session: s, foresight: foresight{tick: s.Colony.Tick(), edits: s.Edits()},
		shown: map[world.Point]workmgr.Why{}, fresh: map[world.Point]workmgr.Why{},
	}
}

// stuck returns what holds up an order, if it is something the player should see. An order that
// will come within reach as its neighbours are done is not stuck.
func (r *reasons) stuck(order *workmgr.Order) (workmgr.Why, bool) {
	if order.Suspended {
		return workmgr.Suspended, true
	}
	switch why, known := r.shown[order.At]; {
	case !known || why == workmgr.InProgress || why == workmgr.Queued || why == workmgr.Suspended:
		return why, false
	case inDoubt(why):
		return why, !r.session.Colony.Work().Finishable(order) || r.foresight.stuck[order.At]
	default:
		return why, true
	}
}

// inDoubt reports whether it takes the planner to tell if other orders will put a reason right.
func inDoubt(why workmgr.Why) bool { return why == workmgr.Unreachable || why == workmgr.Unsafe }

// ForeseenStuck reports whether an order cannot be finished, where the paused colony has yet to find that out.
func (s *Scene) ForeseenStuck(order *workmgr.Order) bool {
	return !order.Suspended && s.reasons.foresight.stuck[order.At] && inDoubt(s.reasons.shown[order.At])
}

// refresh does one frame's share of asking about the orders in view.
func (r *reasons) refresh(view world.Rect) {
	work := r.session.Colony.Work()
	r.foresight.keepUp(r.session)
	if len(r.queue) == 0 {
		r.foresight.consider(r.session, r.doubtful)
		r.doubtful = r.doubtful[:0]
		// Only what the last round saw is kept, so finished and distant orders are forgotten.
		r.shown, r.fresh = r.fresh, r.shown
		clear(r.fresh)
		for order := range work.OrdersIn(view) {
			r.queue = append(r.queue, order.At)
		}
	}
	share := min(len(r.queue), reasonsPerFrame)
	for _, at := range r.queue[:share] {
		if order := work.OrderAt(at); order != nil {
			why := work.Why(order)
			r.shown[at], r.fresh[at] = why, why
			if inDoubt(why) {
				r.doubtful = append(r.doubtful, at)
			}
		}
	}
	r.queue = r.queue[share:]
}
