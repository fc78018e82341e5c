package workmgr

import (
	"cmp"
	"slices"

	"wheal/regions"
	"wheal/world"
)

// A find is something that a spread came upon, and how far off it lies.
type find struct {
	Stop
	cost int
}

// scour spreads from a tile and collects what wanted finds within reach, nearest first, until the
// counts make up enough or the radius is passed. The last is cut down so that they make no more.
func (m *Manager) scour(from world.Point, enough, radius int, wanted func(world.Point, []find) []find) (finds []find) {
	m.errand.Spread(from)
	m.heaped.Clear()
	for tiles, nearest, ok := m.errand.Next(); ok && nearest <= radius; tiles, nearest, ok = m.errand.Next() {
		for p := range withinReachOf(tiles) {
			if m.heaped.Add(p) {
				first := len(finds)
				finds = wanted(p, finds)
				for i := first; i < len(finds); i++ {
					_, finds[i].cost, _ = m.errand.Nearest(reachOf(p), regions.Unlimited)
				}
			}
		}
		slices.SortStableFunc(finds, func(a, b find) int { return cmp.Or(cmp.Compare(a.cost, b.cost), a.At.Compare(b.At)) })
		finds = slices.DeleteFunc(finds, func(f find) bool { return f.cost > radius })
		total := 0
		for i := range finds {
			finds[i].Count = min(finds[i].Count, enough-total)
			if total += finds[i].Count; total == enough {
				finds, radius = finds[:i+1], finds[i].cost
				break
			}
		}
	}
	return finds
}

// gather returns the nearest usable items of a kind that are to be had, up to a count.
func (m *Manager) gather(from world.Point, want world.Load, radius int, usable func(world.Heap) bool) []find {
	return m.scour(from, want.Count, radius, func(p world.Point, finds []find) []find {
		for _, heap := range m.goods.At(p) {
			if heap.Kind == want.Kind && m.available(heap) > 0 && usable(heap) {
				finds = append(finds, find{Stop: Stop{At: p, Kind: heap.Kind, Count: m.available(heap), Place: heap.Place}})
			}
		}
		return finds
	})
}

func stopsOf(finds []find) (stops []Stop, total int) {
	for _, f := range finds {
		stops, total = append(stops, f.Stop), total+f.Count
	}
	return stops, total
}
