package workmgr

import (
	"slices"

	"wheal/regions"
	"wheal/world"
)

// Rush makes the orders of an area urgent, and with them the fewest orders that lead there from
// ground that can be reached. Urgent work takes workers off other jobs.
func (m *Manager) Rush(area world.Rect) {
	orders := slices.Collect(m.OrdersIn(area))
	if slices.ContainsFunc(orders, func(o *Order) bool { return o.Suspended }) {
		m.Suspend(area, false)
	}
	for _, o := range append(orders, m.wayTo(orders)...) {
		m.amend(o, func() { o.Urgent = true })
	}
}

// wayTo returns the shortest chain of adjacent orders from some orders to one within reach of home.
func (m *Manager) wayTo(orders []*Order) (way []*Order) {
	cameFrom := map[*Order]*Order{}
	for _, o := range orders {
		cameFrom[o] = nil
	}
	for queue := slices.Clone(orders); len(queue) > 0; queue = queue[1:] {
		if m.graph.ConnectedToReach(m.tiles.Depot(), queue[0].At) {
			for o := queue[0]; o != nil; o = cameFrom[o] {
				way = append(way, o)
			}
			return way
		}
		// Straight neighbours come first, since a chain of corners cannot be walked.
		for _, d := range [...]world.Point{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}} {
			next := m.orders.At(queue[0].At.Add(d))
			if _, met := cameFrom[next]; next != nil && !next.Suspended && !met {
				cameFrom[next] = queue[0]
				queue = append(queue, next)
			}
		}
	}
	return nil
}

// press takes one worker off a lesser job for an urgent order that no free worker has taken.
func (r *round) press() {
	if r.tally.byLevel[urgentLevel] == 0 {
		return
	}
	for _, p := range r.patches {
		for _, o := range p.orders {
			if o.patch != p || o.level() != urgentLevel || o.holder != nil || !r.graph.ConnectedToReach(r.tiles.Depot(), o.At) {
				continue
			}
			if w := r.nearestOnLesserJob(o); w != nil {
				l := r.newLook(w, w.At, 0)
				if wanted, ok := l.price(lead{order: o}); ok && !r.leftToOthers(w, wanted) {
					r.End(w, world.Quit)
					r.commit(w, wanted)
					return
				}
			}
		}
	}
}

func (r *round) nearestOnLesserJob(o *Order) (nearest *Worker) {
	least, duty := regions.Unlimited, r.nextWork(o).duty()
	for _, w := range r.workers {
		if w.Job == nil || w.Away || w.Job.Tier >= urgentTier || w.Duties[duty] == 0 {
			continue
		}
		if _, cost, ok := r.aimed.Toward(w.At, reachOf(o.At), least-1); ok {
			nearest, least = w, cost
		}
	}
	return nearest
}
