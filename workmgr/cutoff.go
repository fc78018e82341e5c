package workmgr

import (
	"slices"

	"wheal/world"
)

// goodsCutOff returns a tile with loose items that could be hauled now, and not after the step.
func (m *Manager) goodsCutOff(o *Order, v *verdict) (world.Point, bool) {
	if m.books.Allocator == Nearest {
		return world.Point{}, false
	}
	after := m.futureAt(beforeAll, o)
	m.heaped.Clear()
	for _, p := range append([]world.Point{o.At}, v.lost...) {
		for _, q := range p.Reach() {
			if m.heaped.Add(q) && after.shapeAt(q)&world.Open != 0 && m.haulable(q) && !after.canFetch(q, v) {
				return q, true
			}
		}
	}
	return world.Point{}, false
}

func (m *Manager) haulable(p world.Point) bool {
	wanted := func(heap world.Heap) bool {
		return heap.Place == world.Loose && m.books.Hauling[heap.Kind] > 0 && !m.barred(p)
	}
	return slices.ContainsFunc(m.goods.At(p), wanted) && m.graph.ConnectedToReach(m.tiles.Depot(), p) &&
		slices.ContainsFunc(m.workers, func(w *Worker) bool { return w.Duties[HaulDuty] > 0 && m.home(w.At) })
}

// canFetch reports whether an item let go at p would come to rest within reach of home.
func (f *future) canFetch(p world.Point, v *verdict) bool {
	reach := world.RestingPlace(f.shapeAt, p).Reach()
	kept := func(q world.Point) bool { return f.home(q) && !slices.Contains(v.lost, q) }
	gained := func(q world.Point) bool { return !f.home(q) && f.isHome(q) }
	return slices.ContainsFunc(reach[:], kept) || slices.ContainsFunc(reach[:], gained)
}
