package workmgr

import (
	"wheal/regions"
	"wheal/world"
)

// A memo keeps answers that many jobs ask for. Each follows from the state alone and is forgotten
// when the Version moves on, so having it or not changes nothing.
type memo struct {
	version   int64
	crews     map[regions.Island]crew
	stores    map[islandItem]store
	fullLoads map[loadKey]bool
	supplies  map[islandItem]bool
	sitesNear map[chunkItem]int
}

type islandItem struct {
	island regions.Island
	kind   world.Item
}

type chunkItem struct {
	chunk world.Point
	kind  world.Item
}

type loadKey struct {
	start, heap world.Point
	kind        world.Item
	place       world.Place
	room        int
}

// A crew says who is on one island.
type crew struct {
	present bool
	duties  [dutyKinds]bool
}

func (m *Manager) freshMemo() *memo {
	if m.memo.version != m.books.Version {
		m.memo.version = m.books.Version
		clear(m.memo.crews)
		clear(m.memo.stores)
		clear(m.memo.fullLoads)
		clear(m.memo.supplies)
		clear(m.memo.sitesNear)
	}
	return &m.memo
}

func remember[K comparable, V any](answers *map[K]V, key K, workOut func() V) V {
	answer, known := (*answers)[key]
	if !known {
		if answer = workOut(); *answers == nil {
			*answers = map[K]V{}
		}
		(*answers)[key] = answer
	}
	return answer
}

func (m *Manager) crews() map[regions.Island]crew {
	memo := m.freshMemo()
	if memo.crews == nil {
		memo.crews = map[regions.Island]crew{}
	}
	if len(memo.crews) == 0 {
		for _, w := range m.workers {
			island := m.graph.IslandAt(w.At)
			c := memo.crews[island]
			for duty, priority := range w.Duties {
				c.duties[duty] = c.duties[duty] || priority > 0
			}
			if c.present = true; island != 0 {
				memo.crews[island] = c
			}
		}
	}
	return memo.crews
}
