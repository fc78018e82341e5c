package workmgr

import (
	"cmp"
	"slices"

	"wheal/regions"
	"wheal/world"
)

// How far from its first heap a haul gathers, in ticks of walking: as far as the depot is, within these bounds.
const (
	leastGathering = 4 * world.TicksPerSecond
	mostGathering  = 20 * world.TicksPerSecond
)

// longHaul is the walk to a store beyond which its length is guessed, since measuring it would
// search much of the mine.
const longHaul = 40 * world.TicksPerSecond

// ripeningTicks is how long a heap may lie waiting to become an armful, or to be built with.
const ripeningTicks = 120 * world.TicksPerSecond

// wantsHauling reports whether a heap would be better off elsewhere, and would fit in the worker's arms.
func (l *look) wantsHauling(heap world.Heap) bool {
	return l.books.Hauling[heap.Kind] > 0 && l.worker.Duties[HaulDuty] > 0 && l.worker.Load.Room(heap.Kind) > 0 && l.available(heap) > 0 &&
		(heap.Place == world.Loose || len(l.piles) > 0) && l.keeping(heap) < l.bestStore(l.from, heap.Kind).priority
}

// priceHaul finds the way to a haul's first heap. The rest of its stops are left to routeHaul.
func (l *look) priceHaul(priced *offer) bool {
	heap := priced.heap
	priced.Stance = l.from
	if heap.Place != world.Carried {
		if heap.Count = l.goods.Count(heap.At, heap.Place, heap.Kind); heap.Count == 0 || !l.wantsHauling(heap) {
			return false
		}
		priced.Stance, priced.walk, _ = l.walkTo(heap.At)
	}
	priced.heap = heap
	return l.haulRoom(heap) >= 0 && !l.betterLeft(heap, priced.Stance)
}

// haulRoom returns how many more items the worker could take along with his load, or -1 if there is no haul to make.
func (l *look) haulRoom(heap world.Heap) int {
	room := l.bestStore(l.from, heap.Kind).room
	if room == 0 || heap.Place != world.Carried && room <= l.worker.Load.Count {
		return -1
	}
	return max(room-l.worker.Load.Count, 0)
}

// picksFor returns a heap and those near it, as far as they fill the worker's arms.
func (l *look) picksFor(heap world.Heap, start world.Point) (picks []Stop, count int) {
	room := l.haulRoom(heap)
	if heap.Place != world.Carried && room > 0 {
		count = min(l.available(heap), room)
		picks = append(picks, Stop{At: heap.At, Kind: heap.Kind, Count: count, Place: heap.Place})
	}
	if l.books.Allocator == Nearest || count >= room {
		return picks, count
	}
	radius, best := min(max(l.graph.LeastCost(start, reachOf(l.tiles.Depot())), leastGathering), mostGathering), l.bestStore(start, heap.Kind).priority
	more, extra := stopsOf(l.gather(start, world.Load{Kind: heap.Kind, Count: room - count}, radius, func(other world.Heap) bool {
		return l.keeping(other) < best && (other.At != heap.At || other.Place != heap.Place)
	}))
	return append(picks, more...), count + extra
}

// betterLeft reports whether goods should stay where work is going on, because the sites there
// need them or because the digging will soon make up a full load.
func (l *look) betterLeft(heap world.Heap, start world.Point) bool {
	if l.books.Allocator == Nearest || heap.Place == world.Stored || l.calledIn(heap.At) > 0 || l.overdue(heap.At) || l.now() > heap.Since+ripeningTicks {
		return false
	}
	needed := l.shortfall(heap.At, heap.Kind) > 0 || heap.Place == world.Carried && l.sitesNear(heap.At, heap.Kind) > 0
	_, around := neighbourhood(heap.At)
	if !needed {
		around = world.Only(heap.At).Grow(4)
	}
	for p := range l.worked.near(around) {
		if !p.Area.Overlaps(around) || p.Planned && len(p.crew) == 0 && l.now() >= p.BusyUntil {
			continue
		}
		if !needed && !l.willYield(p, heap.Kind) {
			continue
		}
		if !needed && l.makesFullLoad(heap, start) {
			return false
		}
		l.wakeBy(max(p.BusyUntil, l.now()+world.TicksPerSecond))
		return true
	}
	return false
}

func (l *look) makesFullLoad(heap world.Heap, start world.Point) bool {
	room := l.haulRoom(heap)
	return remember(&l.freshMemo().fullLoads, loadKey{start, heap.At, heap.Kind, heap.Place, room}, func() bool {
		_, count := l.picksFor(heap, start)
		return count >= room
	})
}

func (m *Manager) willYield(p *patch, kind world.Item) bool {
	return slices.ContainsFunc(p.orders, func(o *Order) bool {
		return o.patch == p && (o.Ranks[clearing] != unplanned || !p.Planned) && m.tiles.At(o.At).Material() == kind
	})
}

// routeHaul works out a haul's stops: the heaps that fill the worker's arms, and the stores that take
// them. The heap farthest from the store comes first, so that the rest lie on the way back.
func (l *look) routeHaul(priced *offer) {
	picks, count := l.picksFor(priced.heap, priced.Stance)
	priced.Stops = append(picks, l.storesFor(priced.Stance, world.Load{Kind: priced.heap.Kind, Count: l.worker.Load.Count + count})...)
	picks = priced.Stops[:len(picks)]
	store := priced.Stops[len(picks)].At
	door, toStore, near := l.aimed.Toward(priced.Stance, reachOf(store), longHaul)
	fromStore := func(stop Stop) int { return l.graph.LeastCost(store, reachOf(stop.At)) }
	if near {
		l.errand.Spread(door)
		fromStore = func(stop Stop) int {
			_, cost, _ := l.errand.Nearest(reachOf(stop.At), regions.Unlimited)
			return cost
		}
	} else {
		door, toStore = store, max(l.graph.LeastCost(priced.Stance, reachOf(store)), longHaul)
	}
	priced.Stance, priced.Due = door, priced.Due+toStore
	if len(picks) < 2 {
		return
	}
	slices.SortStableFunc(picks, func(a, b Stop) int { return cmp.Compare(fromStore(b), fromStore(a)) })
	priced.Due += 2 * max(fromStore(picks[0])-toStore, 0)
	for i := 1; i < len(picks); i++ {
		last := picks[i-1].At
		slices.SortStableFunc(picks[i:], func(a, b Stop) int {
			return cmp.Compare(l.graph.LeastCost(last, world.Only(a.At)), l.graph.LeastCost(last, world.Only(b.At)))
		})
	}
}
