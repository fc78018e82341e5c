package regions

import (
	"cmp"

	"wheal/world"
)

// isLevel reports whether a way of that cost can only be the straight line along a row. Most of a long walk
// is, and to write those tiles out is far quicker than to fetch each region's table from memory.
func (g *Graph) isLevel(from, to world.Point, cost int) bool {
	costs := &g.set.Costs
	return from.Y == to.Y && cost == from.Span(to)*costs[left] && costs[upLeft] > costs[left]
}

func appendLevel(dst []world.Point, from, to world.Point) []world.Point {
	for step := cmp.Compare(to.X, from.X); from.X != to.X; {
		from.X += step
		dst = append(dst, from)
	}
	return dst
}
