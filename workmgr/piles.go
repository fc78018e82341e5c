package workmgr

import (
	"iter"
	"slices"

	"wheal/world"
)

// A Pile is one tile of a stockpile.
type Pile struct {
	At      world.Point
	Accepts [world.ItemKinds]bool
	// Priority draws items from every store of a lower one. The depot's is UsualPriority.
	Priority int
	// Room is how many items it holds, of all kinds together.
	Room int
}

// NewPile returns a pile that accepts some kinds of item.
func NewPile(at world.Point, kinds []world.Item, priority, room int) Pile {
	pile := Pile{At: at, Priority: priority, Room: room}
	for _, kind := range kinds {
		pile.Accepts[kind] = true
	}
	return pile
}

// Kinds lists what a pile accepts.
func (p *Pile) Kinds() []world.Item {
	return slices.DeleteFunc(slices.Clone(world.Items[:]), func(kind world.Item) bool { return !p.Accepts[kind] })
}

func (m *Manager) pileIndex(p world.Point) (int, bool) {
	return slices.BinarySearchFunc(m.piles, p, func(pile *Pile, p world.Point) int { return pile.At.Compare(p) })
}

// PileAt returns the stockpile on a tile, or nil.
func (m *Manager) PileAt(p world.Point) *Pile {
	if i, found := m.pileIndex(p); found {
		return m.piles[i]
	}
	return nil
}

// PilesIn yields the tiles of stockpiles in an area, in reading order. It searches once for each row.
func (m *Manager) PilesIn(area world.Rect) iter.Seq[*Pile] {
	return func(yield func(*Pile) bool) {
		for y := area.Min.Y; y <= area.Max.Y; y++ {
			for i, _ := m.pileIndex(world.Pt(area.Min.X, y)); i < len(m.piles) && m.piles[i].At.Y == y && m.piles[i].At.X <= area.Max.X; i++ {
				if !yield(m.piles[i]) {
					return
				}
			}
		}
	}
}

// ZoneAt returns the touching stockpile tiles that have the settings of the one at p, in reading order.
func (m *Manager) ZoneAt(p world.Point) (zone []world.Point) {
	first := m.PileAt(p)
	if first == nil {
		return nil
	}
	m.seen.Clear()
	m.seen.Add(p)
	zone = append(zone, p)
	for i := 0; i < len(zone); i++ {
		for _, q := range zone[i].Reach() {
			if pile := m.PileAt(q); pile != nil && *pile == (Pile{q, first.Accepts, first.Priority, first.Room}) && m.seen.Add(q) {
				zone = append(zone, q)
			}
		}
	}
	slices.SortFunc(zone, world.Point.Compare)
	return zone
}

// FitForPile reports whether a tile can be part of a stockpile: open, on a floor, and not the depot.
func (m *Manager) FitForPile(p world.Point) bool {
	return !m.tiles.At(p).Solid() && m.tiles.At(p.Below()).HoldsItems() && p != m.tiles.Depot()
}

// Zone gives the fit tiles of an area a pile's settings. What no longer belongs there becomes loose.
func (m *Manager) Zone(area world.Rect, settings Pile) {
	m.quitHaulsInto(area)
	m.piles = slices.DeleteFunc(m.piles, func(pile *Pile) bool { return area.Contains(pile.At) })
	for p := range area.Points() {
		if !m.FitForPile(p) {
			continue
		}
		pile := settings
		pile.At, m.piles = p, append(m.piles, &pile)
		room := pile.Room
		for _, heap := range slices.Clone(m.goods.At(p)) {
			if heap.Place != world.Stored {
				continue
			}
			if !pile.Accepts[heap.Kind] || heap.Count > room {
				m.shift(heap, p)
			} else {
				room -= heap.Count
			}
		}
	}
	slices.SortFunc(m.piles, func(a, b *Pile) int { return a.At.Compare(b.At) })
	m.stir()
}

// Unzone removes the stockpiles of an area. What they held becomes loose.
func (m *Manager) Unzone(area world.Rect) { m.removePiles(area, func(*Pile) bool { return true }) }

func (m *Manager) removePiles(area world.Rect, doomed func(*Pile) bool) {
	first, _ := m.pileIndex(area.Min)
	for i := first; i < len(m.piles) && m.piles[i].At.Y <= area.Max.Y; i++ {
		if pile := m.piles[i]; area.Contains(pile.At) && doomed(pile) {
			m.quitHaulsInto(world.Only(pile.At))
			m.loosen(pile.At, world.Stored)
			m.piles = slices.Delete(m.piles, i, i+1)
			m.stir()
			i--
		}
	}
}

func (m *Manager) quitHaulsInto(area world.Rect) {
	m.quitJobs(func(job *Job) bool {
		return slices.ContainsFunc(job.Stops, func(stop Stop) bool {
			return stop.Put && stop.Place == world.Stored && stop.At != m.tiles.Depot() && area.Contains(stop.At)
		})
	})
}

// roomIn counts the places of a pile that are neither filled nor spoken for.
func (m *Manager) roomIn(pile *Pile) int {
	room := pile.Room - m.locks[lockKey{kind: RoomLock, at: pile.At}]
	for _, heap := range m.goods.At(pile.At) {
		if heap.Place == world.Stored {
			room -= heap.Count
		}
	}
	return room
}

// keeping returns the priority of the store that a heap is in, and 0 for a loose one.
func (m *Manager) keeping(heap world.Heap) int {
	switch {
	case heap.Place == world.Loose:
		return 0
	case heap.Place == world.OnSite:
		return urgentLevel
	case heap.At == m.tiles.Depot():
		return UsualPriority
	}
	return m.PileAt(heap.At).Priority
}
