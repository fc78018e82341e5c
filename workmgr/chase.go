package workmgr

import (
	"slices"

	"wheal/world"
)

// A call is a heap that holds up an order of some level, and is hauled as urgently.
type call struct {
	At    world.Point
	Level int
}

func (m *Manager) calledIn(p world.Point) int {
	if i := slices.IndexFunc(m.books.CalledIn, func(c call) bool { return c.At == p }); i >= 0 {
		return m.books.CalledIn[i].Level
	}
	return 0
}

// A chase is an order that a worker would have taken, and what holds it back.
type chase struct {
	order *Order
	hold  hold
}

func (r *round) noteHold(o *Order, h hold) {
	if h.cause == forStep || h.cause == forGoods {
		r.chases = append(r.chases, chase{o, h})
	}
}

// chase notes what a held order is waiting for, and lends that the order's level.
func (m *Manager) chase(c chase) {
	switch o, h := c.order, c.hold; h.cause {
	case forStep:
		if o.HeldBy = h.step; m.orders.At(h.at).level() < o.level() {
			other := m.orders.At(h.at)
			m.amend(other, func() { other.Lent = o.level() })
		}
	case forGoods:
		if m.calledIn(h.at) < o.level() {
			m.books.CalledIn = append(slices.DeleteFunc(m.books.CalledIn, func(old call) bool { return old.At == h.at }), call{h.at, o.level()})
			m.stir()
		}
	}
}
