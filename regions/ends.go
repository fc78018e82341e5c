package regions

import (
	"slices"

	"wheal/world"
)

// costsToPortals returns the cost from a tile to each portal of its piece. They last for the search.
func (s *Searcher) costsToPortals(l *layer, p world.Point) []int32 {
	g, first := s.graph, len(s.costs)
	c := g.cells.Ref(p)
	region := s.table(&g.regions, c.region)
	if l == &g.regions {
		for i := range region.portals {
			s.costs = append(s.costs, region.toward(i)[c.slot].cost())
		}
		return s.costs[first:]
	}
	district := s.table(l, g.pieceAt(l, p))
	exits := s.exitsFrom(p, district)
	for i := range district.portals {
		_, cost := bestExit(exits, district.toward(i))
		s.costs = append(s.costs, cost)
	}
	return s.costs[first:]
}

// exitsFrom returns the cost from a tile to each portal of its region, with that portal's vertex in the district.
func (s *Searcher) exitsFrom(p world.Point, district *table) []hop {
	c := s.graph.cells.Ref(p)
	region := s.table(&s.graph.regions, c.region)
	s.exits = s.exits[:0]
	for i, exit := range region.portals {
		vertex, _ := slices.BinarySearch(district.places, exit.at)
		s.exits = append(s.exits, hopTo(vertex, int(region.toward(i)[c.slot].cost())))
	}
	return s.exits
}

func bestExit(exits, onward []hop) (best int, least int32) {
	least = Unlimited
	for i, exit := range exits {
		if cost := exit.cost() + onward[exit.vertex()].cost(); cost < least {
			best, least = i, cost
		}
	}
	return best, least
}
