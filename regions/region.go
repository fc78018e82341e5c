package regions

import (
	"iter"
	"math"
	"math/bits"

	"wheal/world"
)

// A region is a set of tiles in one square of the map that are joined without leaving the square.
type region struct {
	tiles  []world.Point // in reading order
	gates  []uint8       // the slots of the tiles with a move into another region
	costs  [][]uint16    // by slot and slot; a row is worked out when it is first wanted
	island Island
}

func sameSquare(a, b world.Point) bool { return a.X/Side == b.X/Side && a.Y/Side == b.Y/Side }

// movesFrom yields each tile that is one move from p, with the move's cost.
func (g *Graph) movesFrom(p world.Point) iter.Seq2[world.Point, int] {
	return func(yield func(world.Point, int) bool) {
		for moves := g.cells.At(p).moves; moves != 0; moves &= moves - 1 {
			d := bits.TrailingZeros8(moves)
			to, cost := p.Add(world.Directions[d]), g.timeOf(p, d)
			if g.goings[Shunned] > 0 && (g.cells.At(p).going == Shunned || g.cells.At(to).going == Shunned) {
				cost += shunCost
			}
			if !yield(to, cost) {
				return
			}
		}
	}
}

// appendNeighbours appends the regions linked to one, some of them more than once.
func (g *Graph) appendNeighbours(dst []ID, id ID) []ID {
	r := &g.regions[id]
	for _, gate := range r.gates {
		for to := range g.movesFrom(r.tiles[gate]) {
			if other := g.RegionAt(to); other != id {
				dst = append(dst, other)
			}
		}
	}
	return dst
}

// costsFrom returns the cost from p to each slot of its region, by paths that stay inside.
func (g *Graph) costsFrom(p world.Point) []uint16 {
	start := g.cells.At(p)
	r := &g.regions[start.region]
	if r.costs == nil {
		r.costs = make([][]uint16, len(r.tiles))
	}
	if r.costs[start.slot] != nil {
		return r.costs[start.slot]
	}
	costs := make([]uint16, len(r.tiles))
	for slot := range costs {
		costs[slot] = math.MaxUint16
	}
	costs[start.slot] = 0
	// Moves cost nearly the same, so a plain queue seldom visits a tile twice and beats a heap.
	queue := append(make([]uint8, 0, Side*Side), start.slot)
	for i := 0; i < len(queue); i++ {
		for to, cost := range g.movesFrom(r.tiles[queue[i]]) {
			next, total := g.cells.At(to), costs[queue[i]]+uint16(cost)
			if next.region == start.region && total < costs[next.slot] {
				costs[next.slot] = total
				queue = append(queue, next.slot)
			}
		}
	}
	r.costs[start.slot] = costs
	return costs
}
