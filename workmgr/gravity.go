package workmgr

import (
	"iter"
	"slices"

	"wheal/world"
)

func (m *Manager) checkFloor(at world.Point) {
	if heaps := m.goods.At(at); len(heaps) > 0 && heaps[0].Place == world.Loose && !m.tiles.At(at.Below()).HoldsItems() {
		m.books.Falling = append(m.books.Falling, at)
	}
}

// fallTicks is how long an item takes to fall through a tile.
const fallTicks = 2

func (m *Manager) dropGoods() {
	if len(m.books.Falling) == 0 || m.now()%fallTicks != 0 {
		return
	}
	falling := m.books.Falling
	m.books.Falling = nil
	// From the bottom up, so that nothing falls twice by landing on a heap that is yet to move.
	slices.SortFunc(falling, func(a, b world.Point) int { return b.Compare(a) })
	for _, at := range slices.Compact(falling) {
		for _, heap := range slices.Clone(m.goods.At(at)) {
			if heap.Place == world.Loose && !m.tiles.At(at.Below()).HoldsItems() {
				m.shift(heap, at.Below())
			}
		}
	}
}

// pushRadius is how much farther than the nearest open tile a reachable one is looked for.
const pushRadius = 16

// openTileNear returns the nearest open tile to p, one from which items can be fetched if possible.
func (m *Manager) openTileNear(p world.Point) world.Point {
	if !m.tiles.At(p).Solid() {
		return p
	}
	nearest, lastRing := m.tiles.Depot(), p.Span(m.tiles.Depot())
	for ring := 1; ring <= lastRing; ring++ {
		for q := range ringAround(p, ring) {
			if m.tiles.At(q).Solid() {
				continue
			}
			if m.graph.ConnectedToReach(m.tiles.Depot(), world.RestingPlace(m.tiles.ShapeAt, q)) {
				return q
			}
			if ring < p.Span(nearest) {
				nearest, lastRing = q, min(lastRing, ring+pushRadius)
			}
		}
	}
	return nearest
}

// ringAround yields the tiles at a span from p, the straight ones first and then toward the corners.
func ringAround(p world.Point, span int) iter.Seq[world.Point] {
	return func(yield func(world.Point) bool) {
		for off := 0; off <= span; off++ {
			for _, d := range [...][2]int{{-span, off}, {span, off}, {-span, -off}, {span, -off}, {off, -span}, {-off, -span}, {off, span}, {-off, span}} {
				if !yield(p.Add(world.Pt(d[0], d[1]))) {
					return
				}
			}
		}
	}
}
