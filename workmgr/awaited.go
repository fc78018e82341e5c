package workmgr

import (
	"math/bits"
	"slices"

	"wheal/world"
)

// longestApproach bounds the search for the way that will lead to an order, in tiles.
const longestApproach = 1 << 14

// Awaited returns the tiles that an order is waiting on: that of a worker on his way, the step or the goods that hold it back,
// the keep-out zone, or the orders that will open the way to it. It is empty where no place is to blame.
// It changes nothing.
func (m *Manager) Awaited(o *Order) (places []world.Point) {
	defer m.asOnlooker(o)()
	reach := o.At.Reach()
	switch why := m.Why(o); why {
	case InProgress:
		if !o.holder.At.Reaches(o.At) {
			return []world.Point{o.holder.At}
		}
	case KeptOut:
		return slices.DeleteFunc(reach[:], func(p world.Point) bool { return !m.KeptOut(p) || p != o.At && !m.graph.Passable(p) })
	case Unreachable, Unsafe:
		if m.underminesDepot(o) {
			return []world.Point{m.tiles.Depot()}
		}
		return m.approach(o)
	case Waiting:
		if h := m.holdOn(o); h.cause == forPlanning {
			return nil
		} else if h.cause != notHeld {
			return []world.Point{h.at}
		}
		for other := range m.OrdersIn(reachOf(o.At).Grow(1)) {
			if other.holder != nil {
				places = append(places, other.At)
			}
		}
	}
	return places
}

// approach returns the orders along the shortest way from an order to ground that is safe today, on the map
// as the plan will have left it when that order's turn comes.
func (m *Manager) approach(o *Order) []world.Point {
	rank := o.Ranks[m.nextStep(o)]
	if rank == unplanned {
		return nil
	}
	before, after, lost := m.futureAt(rank, o), m.futureAt(rank, o), m.judge(o).lost
	before.ahead = false
	cameFrom := map[world.Point]world.Point{}
	var edge []world.Point
	for _, p := range o.At.Reach() {
		if before.footing(p) && after.footing(p) {
			edge, cameFrom[p] = append(edge, p), p
		}
	}
	for i := 0; i < min(len(edge), longestApproach); i++ {
		p := edge[i]
		if m.home(p) && !slices.Contains(lost, p) {
			return m.ordersAlong(p, cameFrom, before)
		}
		there, _ := before.movesAt(p)
		back, _ := after.movesAt(p)
		for moves := there & back; moves != 0; moves &= moves - 1 {
			q := p.Add(world.Directions[bits.TrailingZeros8(moves)])
			if _, met := cameFrom[q]; !met {
				edge, cameFrom[q] = append(edge, q), p
			}
		}
	}
	return nil
}

// ordersAlong returns the tiles that must gain room, a floor or rungs before a way can be walked.
func (m *Manager) ordersAlong(p world.Point, cameFrom map[world.Point]world.Point, f *future) (places []world.Point) {
	needs := func(at world.Point, shape world.Shape) {
		if f.shapeAt(at)&^m.tiles.ShapeAt(at)&shape != 0 && !slices.Contains(places, at) {
			places = append(places, at)
		}
	}
	for ; ; p = cameFrom[p] {
		needs(p, world.Open|world.Rungs)
		if f.shapeAt(p)&world.Rungs == 0 {
			needs(p.Below(), world.Floor)
		}
		next := cameFrom[p]
		if next == p {
			return places
		}
		if next.Y > p.Y {
			needs(next.Above(), world.Open)
		} else if next.Y < p.Y {
			needs(p.Above(), world.Open)
		}
	}
}
