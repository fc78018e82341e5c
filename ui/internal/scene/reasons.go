package scene

import (
	"wheal/workmgr"
	"wheal/world"
)

const reasonsPerFrame = 24

// reasons remembers why the orders on screen are waiting. Asking is too dear to do for all of them
// in every frame, so it goes round them a few at a time.
type reasons struct {
	work         *workmgr.Manager
	shown, fresh map[world.Point]workmgr.Why
	queue        []world.Point
}

func newReasons(work *workmgr.Manager) reasons {
	return reasons{work: work, shown: map[world.Point]workmgr.Why{}, fresh: map[world.Point]workmgr.Why{}}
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
	case why == workmgr.Unreachable || why == workmgr.Unsafe:
		return why, !r.work.Finishable(order)
	default:
		return why, true
	}
}

// refresh does one frame's share of asking about the orders in view.
func (r *reasons) refresh(view world.Rect) {
	if len(r.queue) == 0 {
		// Only what the last round saw is kept, so finished and distant orders are forgotten.
		r.shown, r.fresh = r.fresh, r.shown
		clear(r.fresh)
		for order := range r.work.OrdersIn(view) {
			r.queue = append(r.queue, order.At)
		}
	}
	share := min(len(r.queue), reasonsPerFrame)
	for _, at := range r.queue[:share] {
		if order := r.work.OrderAt(at); order != nil {
			why := r.work.Why(order)
			r.shown[at], r.fresh[at] = why, why
		}
	}
	r.queue = r.queue[share:]
}
