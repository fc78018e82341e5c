package regions

import (
	"wheal/world"
)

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
