package workmgr

import (
	"wheal/regions"
	"wheal/world"
)

// A fetch is a way to come by material for the sites around one place.
type fetch struct {
	stops  []Stop
	count  int
	detour int // ticks more than going straight there
}

type fetchKey struct {
	region regions.ID
	kind   world.Item
}

// clusterRadius is how far from one heap of material others are picked up on the same trip.
const clusterRadius = 15 * world.TicksPerSecond / 3

// priceDelivery adds the fetching of material, unless the worker has some, and the putting of it on the site.
func (l *look) priceDelivery(priced *offer) bool {
	o, kind := priced.order, priced.order.Do.material()
	count := l.worker.Load.Count
	if l.worker.Load.Kind != kind {
		want := l.lacking(o)
		if l.books.Allocator == Batch && o.Ranks[building] != unplanned {
			// Where others are bringing enough the site is left to them, unless it should not wait.
			want = min(l.shortfall(o.At, kind), world.Armful)
			if want <= 0 && o.level() < urgentLevel && !l.overdue(o.At) {
				return false
			}
		}
		f := remember(&l.fetches, fetchKey{l.graph.RegionAt(priced.Stance), kind}, func() fetch {
			return l.findFetch(priced.Stance, priced.walk, world.Load{Kind: kind, Count: min(max(want, l.lacking(o)), world.Armful)})
		})
		if f.count == 0 {
			return false
		}
		priced.Stops, priced.walk, count = append(priced.Stops, f.stops...), priced.walk+f.detour, f.count
	}
	priced.Stops = append(priced.Stops, Stop{At: o.At, Kind: kind, Count: min(count, l.lacking(o)), Place: world.OnSite, Put: true})
	return true
}

// findFetch weighs the depot against the heaps nearest to the site, by the walking for each item got.
func (l *look) findFetch(site world.Point, direct int, want world.Load) fetch {
	if !l.lyingWithinReach(site, want.Kind) {
		return fetch{}
	}
	best, radius := l.fetchFromDepot(site, direct, want), regions.Unlimited
	if best.count > 0 {
		radius = direct + best.detour
	}
	elsewhere := func(heap world.Heap) bool {
		return heap.Place == world.Loose || heap.Place == world.Stored && heap.At != l.tiles.Depot()
	}
	if l.goods.Total(want.Kind, world.Loose)+l.goods.Total(want.Kind, world.Stored) == l.inDepot(want.Kind).Count {
		return best
	}
	nearest := l.gather(site, world.Load{Kind: want.Kind, Count: 1}, radius, elsewhere)
	if len(nearest) == 0 {
		return best
	}
	source, there, _ := l.walkTo(nearest[0].At)
	finds := l.gather(source, want, clusterRadius, elsewhere)
	near := fetch{detour: max(there+finds[len(finds)-1].cost+nearest[0].cost-direct, 0)}
	near.stops, near.count = stopsOf(finds)
	if best.count == 0 || near.detour*best.count <= best.detour*near.count && (best.detour > 0 || near.count >= best.count) {
		return near
	}
	return best
}

func (l *look) fetchFromDepot(site world.Point, direct int, want world.Load) fetch {
	stock := l.inDepot(want.Kind)
	count := min(l.available(stock), want.Count)
	door, there, ok := l.walkTo(stock.At)
	if !ok || count <= 0 {
		return fetch{}
	}
	_, back, _ := l.aimed.Toward(door, world.Only(site), regions.Unlimited)
	return fetch{[]Stop{{At: stock.At, Kind: want.Kind, Count: count, Place: world.Stored}}, count, there + back - direct}
}

// takeMaterialAlong has a worker who sets out to clear a site call at the depot first, where that
// costs less than half the trip that it saves.
func (l *look) takeMaterialAlong(priced *offer) {
	w, kind := l.worker, priced.order.Do.material()
	if kind == world.NoItem || l.nextStep(priced.order) == building || w.Load.Count > 0 || w.Duties[BuildDuty] == 0 {
		return
	}
	f := l.fetchFromDepot(priced.Stance, priced.walk, world.Load{Kind: kind, Count: min(l.shortfall(priced.At, kind), world.Armful)})
	if _, there, _ := l.walkTo(l.tiles.Depot()); f.count > 0 && there <= priced.walk {
		priced.Stops, priced.Due = f.stops, priced.Due+f.detour
	}
}
