package workmgr

import (
	"slices"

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

func (m *Manager) vacant(p world.Point, a Amenity) bool {
	return m.amenityAt(p) == a && m.graph.Passable(p) && !m.barred(p) && m.locks[lockKey{kind: PlaceLock, at: p}] < amenityRoom[a]
}
