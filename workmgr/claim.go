package workmgr

import (
	"slices"

	"wheal/regions"
	"wheal/world"
)

// An Amenity is something on a tile that a worker uses for his own sake.
type Amenity uint8

// The amenities.
const (
	NoAmenity Amenity = iota
	Bed
	Seat // at a canteen
	Forage
	workshop // is nobody's to claim, and is listed with the rest
	amenityKinds
)

var (
	amenityNames = world.Names[Amenity]{What: "amenity", Words: []string{"", "bed", "seat", "forage", "workshop"}}
	amenityRoom  = [amenityKinds]int{Bed: 1, Seat: 6, Forage: 1}
)

// MarshalText writes the amenity's name.
func (a Amenity) MarshalText() ([]byte, error) { return []byte(amenityNames.Of(a)), nil }

// UnmarshalText reads an amenity's name.
func (a *Amenity) UnmarshalText(text []byte) error { return amenityNames.Parse(text, a) }

// A Want is an amenity, or else one item of a kind.
type Want struct {
	Amenity Amenity
	Kind    world.Item
}

// A Claim is a reservation that a worker holds for himself and not for a job. He has at most one.
// It is let go for him if what it names is lost.
type Claim struct {
	Want
	At    world.Point
	Place world.Place
}

func (c *Claim) lock() lockKey {
	if c.Amenity != NoAmenity {
		return lockKey{kind: PlaceLock, at: c.At}
	}
	return lockKey{ItemLock, c.At, c.Kind, c.Place}
}

func (m *Manager) amenityAt(p world.Point) Amenity {
	switch {
	case m.tiles.At(p).Solid():
		return NoAmenity
	case m.tiles.At(p).Structure == world.Bunk:
		return Bed
	case m.tiles.At(p).Structure == world.Canteen:
		return Seat
	case m.tiles.FixtureAt(p) == world.Mushrooms:
		return Forage
	case slices.ContainsFunc(Recipes[:], func(r Recipe) bool { return r.Workshop == m.tiles.At(p).Structure }):
		return workshop
	}
	return NoAmenity
}

// Amenities counts the tiles that have an amenity.
func (m *Manager) Amenities(a Amenity) int { return len(m.amenities[a]) }

// Workshops returns the tiles of the workshops in reading order, for reading.
func (m *Manager) Workshops() []world.Point { return m.amenities[workshop] }

func (m *Manager) listAmenities(area world.Rect) {
	for a := Bed; a < amenityKinds; a++ {
		list := m.amenities[a]
		first, _ := slices.BinarySearchFunc(list, area.Min, world.Point.Compare)
		for i := first; i < len(list) && list[i].Y <= area.Max.Y; i++ {
			if m.amenityAt(list[i]) != a {
				m.voidClaims(lockKey{kind: PlaceLock, at: list[i]})
				list = slices.Delete(list, i, i+1)
				i--
			}
		}
		m.amenities[a] = list
	}
	for p := range area.Points() {
		if a := m.amenityAt(p); a != NoAmenity {
			if i, listed := slices.BinarySearchFunc(m.amenities[a], p, world.Point.Compare); !listed {
				m.amenities[a] = slices.Insert(m.amenities[a], i, p)
			}
		}
	}
}

func (m *Manager) voidClaims(key lockKey) {
	for i := 0; m.locks[key] > 0 && i < len(m.workers); i++ {
		if w := m.workers[i]; w.Claim != nil && w.Claim.lock() == key {
			m.Unclaim(w)
		}
	}
}

func (m *Manager) vacant(p world.Point, a Amenity) bool {
	return m.amenityAt(p) == a && m.graph.Passable(p) && !m.barred(p) && m.locks[lockKey{kind: PlaceLock, at: p}] < amenityRoom[a]
}

// CouldClaim reports whether Reserve would succeed for a worker who holds no claim. It searches no path.
func (m *Manager) CouldClaim(w *Worker, want Want) bool {
	if want.Amenity == NoAmenity {
		return m.lyingWithinReach(w.At, want.Kind)
	}
	return slices.ContainsFunc(m.amenities[want.Amenity], func(p world.Point) bool {
		return m.graph.Connected(w.At, p) && m.vacant(p, want.Amenity)
	})
}

// Reserve gives a worker a claim on the nearest thing that he wants, in place of any that he had.
func (m *Manager) Reserve(w *Worker, want Want) bool {
	if m.Unclaim(w); !m.CouldClaim(w, want) {
		return false
	}
	var finds []find
	if want.Amenity == NoAmenity {
		finds = m.gather(w.At, world.Load{Kind: want.Kind, Count: 1}, regions.Unlimited, func(heap world.Heap) bool { return heap.Place != world.OnSite })
	} else {
		finds = m.scour(w.At, 1, regions.Unlimited, func(p world.Point, finds []find) []find {
			if m.vacant(p, want.Amenity) && m.graph.Connected(w.At, p) {
				finds = append(finds, find{Stop: Stop{At: p, Count: 1}})
			}
			return finds
		})
	}
	w.Claim = &Claim{want, finds[0].At, finds[0].Place}
	m.locks[w.Claim.lock()]++
	m.stir()
	return true
}

// Unclaim lets go of a worker's claim, if he has one.
func (m *Manager) Unclaim(w *Worker) {
	if w.Claim != nil {
		m.count(w.Claim.lock(), -1)
		w.Claim = nil
		m.stir()
	}
}

// TakeClaimed uses up the item or the mushrooms that a worker has claimed, if they are within his reach.
func (m *Manager) TakeClaimed(w *Worker) bool {
	c := w.Claim
	if c == nil || !w.At.Reaches(c.At) || c.Amenity != NoAmenity && c.Amenity != Forage {
		return false
	}
	if m.Unclaim(w); c.Amenity == Forage {
		m.tiles.SetFixture(c.At, world.NoFixture)
		m.listAmenities(world.Only(c.At))
		return true
	}
	m.goods.Remove(world.Heap{At: c.At, Kind: c.Kind, Place: c.Place, Count: 1})
	m.journal.Note(world.Event{Kind: world.Picked, Worker: w.ID, At: c.At, Load: world.Load{Kind: c.Kind, Count: 1}, Place: c.Place})
	return true
}

// claimStands reports whether what a claim names is there.
func (m *Manager) claimStands(c *Claim) bool {
	if c.Amenity != NoAmenity {
		return m.amenityAt(c.At) == c.Amenity && m.locks[c.lock()] <= amenityRoom[c.Amenity]
	}
	return m.goods.Count(c.At, c.Place, c.Kind) > 0
}
