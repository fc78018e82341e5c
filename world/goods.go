package world

import (
	"cmp"
	"iter"
	"slices"
)

// Goods are all the items that lie on a map, in heaps.
type Goods struct {
	heaps  Sparse[[]Heap] // sorted by place and kind
	totals [Carried][ItemKinds]int
}

// NewGoods returns no goods, for a map of the given size.
func NewGoods(width, height int) *Goods { return &Goods{heaps: NewSparse[[]Heap](width, height)} }

// At returns the heaps on a tile. The slice is good until the tile's goods change.
func (g *Goods) At(p Point) []Heap { return g.heaps.At(p) }

// In yields the heaps of an area, in reading order. They must not change meanwhile.
func (g *Goods) In(area Rect) iter.Seq[Heap] {
	return func(yield func(Heap) bool) {
		for heaps := range g.heaps.In(area) {
			for _, heap := range heaps {
				if !yield(heap) {
					return
				}
			}
		}
	}
}

// Count returns the size of one heap, or 0 if there is none.
func (g *Goods) Count(p Point, place Place, kind Item) int {
	for _, heap := range g.At(p) {
		if heap.Place == place && heap.Kind == kind {
			return heap.Count
		}
	}
	return 0
}

// Total counts the items of a kind that are kept in one way. Carried items are not on the map.
func (g *Goods) Total(kind Item, place Place) int { return g.totals[place][kind] }

// Add merges items into their tile's heap. A negative count takes that many away.
func (g *Goods) Add(more Heap) {
	heaps := g.heaps.Ref(more.At)
	i, found := slices.BinarySearchFunc(*heaps, more, func(a, b Heap) int {
		return cmp.Or(cmp.Compare(a.Place, b.Place), cmp.Compare(a.Kind, b.Kind))
	})
	if !found {
		*heaps = slices.Insert(*heaps, i, Heap{At: more.At, Kind: more.Kind, Place: more.Place, Since: more.Since})
	}
	heap := &(*heaps)[i]
	if heap.Count += more.Count; heap.Count == 0 {
		*heaps = slices.Delete(*heaps, i, i+1)
	} else if more.Count > 0 {
		heap.Since = min(heap.Since, more.Since)
	}
	g.totals[more.Place][more.Kind] += more.Count
}

// Remove takes a heap's items away.
func (g *Goods) Remove(heap Heap) {
	heap.Count = -heap.Count
	g.Add(heap)
}

// RestingPlace returns where an item that is dropped at p comes to rest.
func RestingPlace(shapeAt func(Point) Shape, p Point) Point {
	for !shapeAt(p.Below()).holdsItems() {
		p = p.Below()
	}
	return p
}
