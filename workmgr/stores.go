package workmgr

import (
	"wheal/regions"
	"wheal/world"
)

// A store is the best keeping that is to be had for a kind of item: the priority of the stores that
// give it, and the room in them, up to an armful. Both are 0 if no store has room.
type store struct{ priority, room int }

// bestStore returns the best keeping that someone at p could take a kind of item to.
func (m *Manager) bestStore(p world.Point, kind world.Item) store {
	return remember(&m.freshMemo().stores, islandItem{m.graph.IslandAt(p), kind}, func() (best store) {
		if m.graph.ConnectedToReach(p, m.tiles.Depot()) {
			best = store{UsualPriority, world.Armful}
		}
		for _, pile := range m.piles {
			better := pile.Priority > best.priority || pile.Priority == best.priority && best.room < world.Armful
			if !better || !pile.Accepts[kind] || m.barred(pile.At) || m.roomIn(pile) == 0 || !m.graph.ConnectedToReach(p, pile.At) {
				continue
			}
			if pile.Priority > best.priority {
				best = store{priority: pile.Priority}
			}
			best.room = min(best.room+m.roomIn(pile), world.Armful)
		}
		return best
	})
}

// storesFor returns where to put a load: the nearest places among the best stores, which may not take all of it.
func (m *Manager) storesFor(from world.Point, load world.Load) []Stop {
	best, depot := m.bestStore(from, load.Kind), m.tiles.Depot()
	put := Stop{At: depot, Kind: load.Kind, Count: load.Count, Place: world.Stored, Put: true}
	if len(m.piles) == 0 {
		return []Stop{put}
	}
	stops, _ := stopsOf(m.scour(from, min(load.Count, best.room), regions.Unlimited, func(p world.Point, finds []find) []find {
		put.At, put.Count = p, 0
		if pile := m.PileAt(p); pile != nil && pile.Priority == best.priority && pile.Accepts[load.Kind] && !m.barred(p) {
			put.Count = m.roomIn(pile)
		} else if p == depot && best.priority == UsualPriority {
			put.Count = load.Count
		}
		if put.Count == 0 {
			return finds
		}
		return append(finds, find{Stop: put})
	}))
	return stops
}
