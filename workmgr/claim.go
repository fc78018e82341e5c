package workmgr

import (
	"slices"

	"wheal/regions"
	"wheal/world"
)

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

func (m *Manager) voidClaims(key lockKey) {
	for i := 0; m.locks[key] > 0 && i < len(m.workers); i++ {
		if w := m.workers[i]; w.Claim != nil && w.Claim.lock() == key {
			m.Unclaim(w)
		}
	}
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
