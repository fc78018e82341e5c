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

type visit struct {
	generation uint32
	first      int32 // where its slots begin in arrivals
	reached    bool
}

// An arrival is the best way to a tile found so far.
type arrival struct {
	cost    int32
	via     world.Point // the entrance to the region or, for an entrance, the tile outside it
	entered bool        // this tile is an entrance
}

type reachedRegion struct {
	id   ID
	cost int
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

func (s *Searcher) start(from world.Point) {
	if s.generation++; s.generation == 0 {
		clear(s.visits)
		s.generation = 1
	}
	s.visits = append(s.visits, make([]visit, len(s.graph.regions)-len(s.visits))...)
	s.arrivals, s.reached, s.yielded, s.from = s.arrivals[:0], s.reached[:0], 0, from
	s.frontier.Clear()
	if s.graph.Passable(from) {
		s.offer(from, arrival{via: from, entered: true})
	}
}

// arrivalAt returns the record of a passable tile. It is good until the next call.
func (s *Searcher) arrivalAt(p world.Point) *arrival {
	c := s.graph.cells.At(p)
	v := &s.visits[c.region]
	if v.generation != s.generation {
		*v = visit{generation: s.generation, first: int32(len(s.arrivals))}
		for range s.graph.regions[c.region].tiles {
			s.arrivals = append(s.arrivals, arrival{cost: Unlimited})
		}
	}
	return &s.arrivals[v.first+int32(c.slot)]
}

func (s *Searcher) offer(p world.Point, way arrival) {
	if best := s.arrivalAt(p); way.cost < best.cost {
		*best = way
		s.frontier.Push(s.key(p, way.cost), p)
	}
}

func (s *Searcher) key(p world.Point, cost int32) int64 {
	if s.aimed {
		return world.KeyAt(int(cost)+s.graph.LeastCost(p, s.aim), p)
	}
	return world.KeyAt(int(cost), p)
}

// settle takes the nearest gate, crosses its region if the search came in by it, and steps outside.
func (s *Searcher) settle() {
	key, p := s.frontier.Pop()
	here := *s.arrivalAt(p)
	if key != s.key(p, here.cost) {
		return
	}
	if here.entered {
		s.cross(p, here.cost)
	}
	for to, cost := range s.graph.movesFrom(p) {
		if !sameSquare(p, to) {
			s.offer(to, arrival{here.cost + int32(cost), p, true})
		}
	}
}

func (s *Searcher) cross(entrance world.Point, cost int32) {
	id := s.graph.RegionAt(entrance)
	r, v := &s.graph.regions[id], &s.visits[id]
	if !v.reached {
		v.reached = true
		s.reached = append(s.reached, reachedRegion{id, int(cost)})
	}
	costs := s.graph.costsFrom(entrance)
	for _, gate := range r.gates {
		s.offer(r.tiles[gate], arrival{cost: cost + int32(costs[gate]), via: entrance})
	}
	for slot, across := range costs {
		if best := &s.arrivals[int(v.first)+slot]; cost+int32(across) < best.cost {
			*best = arrival{cost: cost + int32(across), via: entrance}
		}
	}
}
