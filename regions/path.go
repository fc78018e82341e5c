package regions

import (
	"slices"

	"wheal/world"
)

// Toward finds the tile of a small area that is nearest to from, and the cost of getting there.
// It heads for the area instead of spreading evenly, and gives up beyond a limit of cost.
func (s *Searcher) Toward(from world.Point, area world.Rect, limit int) (at world.Point, cost int, ok bool) {
	s.aim, s.aimed = area, true
	s.start(from)
	return s.Nearest(area, limit)
}

// AppendPath appends the tiles of a shortest path from a tile into a small area, without the first.
// Where there is none it searches nothing, and returns dst and false.
func (s *Searcher) AppendPath(dst []world.Point, from world.Point, area world.Rect) ([]world.Point, bool) {
	at, _, ok := s.Toward(from, area, Unlimited)
	if !ok {
		return dst, false
	}
	first := len(dst)
	for at != from {
		way := *s.arrivalAt(at)
		if way.entered {
			dst = append(dst, at)
		} else {
			dst = s.graph.appendWayBack(dst, at, way.via)
		}
		at = way.via
	}
	slices.Reverse(dst[first:])
	return dst, true
}

// appendWayBack appends the tiles from p back to an entrance of its region, without the entrance.
func (g *Graph) appendWayBack(dst []world.Point, p, entrance world.Point) []world.Point {
	costs := g.costsFrom(entrance)
	for p != entrance {
		dst = append(dst, p)
		left := int(costs[g.cells.At(p).slot])
		next := p
		for to, cost := range g.movesFrom(p) {
			// Of equal moves a straight one is taken, or a climber would step off each ledge and back.
			if sameSquare(p, to) && int(costs[g.cells.At(to).slot])+cost == left && (next == p || to.X == p.X || to.Y == p.Y) {
				next = to
			}
		}
		p = next
	}
	return dst
}
