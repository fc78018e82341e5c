package regions

import (
	"math"

	"wheal/world"
)

// Unlimited is a limit of cost that no path exceeds.
const Unlimited = math.MaxInt32

// A Searcher walks outward from one tile through the regions. It steps from gate to gate, and reads
// the cost across each region from that region's table, so its costs are exact.
//
// It owns its scratch memory and runs one search at a time. A repair ends the search. Searchers
// fill the graph's tables as they go, so those of one graph must not run concurrently.
type Searcher struct {
	graph      *Graph
	generation uint32
	visits     []visit // by region
	arrivals   []arrival
	frontier   world.Queue[world.Point]
	reached    []reachedRegion
	yielded    int

	from  world.Point
	aim   world.Rect
	aimed bool
}

// NewSearcher returns a searcher of g.
func (g *Graph) NewSearcher() *Searcher { return &Searcher{graph: g} }

// Spread starts a search from a tile. From an impassable one it reaches nothing.
func (s *Searcher) Spread(from world.Point) {
	s.aimed = false
	s.start(from)
}

// Next returns the tiles of the next nearest region, in reading order, and the cost of the nearest
// of them. The caller must not change or keep the slice. ok is false when no region is left.
func (s *Searcher) Next() (tiles []world.Point, cost int, ok bool) {
	for s.yielded == len(s.reached) {
		if s.frontier.Len() == 0 {
			return nil, 0, false
		}
		s.settle()
	}
	next := s.reached[s.yielded]
	s.yielded++
	return s.graph.regions[next.id].tiles, next.cost, true
}

// CostTo returns the cost of the shortest path from the start of the spread to p, and spreads as
// far as it must to know. Where there is no path it searches nothing.
func (s *Searcher) CostTo(p world.Point) (cost int, ok bool) {
	_, cost, ok = s.Nearest(world.Only(p), Unlimited)
	return cost, ok
}

// Nearest is CostTo for the nearest tile of a small area. It gives up beyond a limit of cost.
func (s *Searcher) Nearest(area world.Rect, limit int) (at world.Point, cost int, ok bool) {
	goals := make([]world.Point, 0, 9)
	for p := range area.Points() {
		if s.graph.Connected(s.from, p) {
			goals = append(goals, p)
		}
	}
	for len(goals) > 0 {
		cost = Unlimited
		for _, p := range goals {
			if c := int(s.arrivalAt(p).cost); c < cost {
				at, cost = p, c
			}
		}
		if s.frontier.Len() == 0 || world.KeyCost(s.frontier.Least()) > min(cost, limit) {
			return at, cost, cost <= limit
		}
		s.settle()
	}
	return at, 0, false
}
