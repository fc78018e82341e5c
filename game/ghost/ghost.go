// Package ghost keeps the lamps, props and stockpiles that wait for their tiles, and orders each when its tile is ready.
//
// A tile takes one order at a time, and a stockpile needs its floor. So a pasted plan cannot yet have its lamp on a
// ladder that is still to be built, or its stockpile in rock that is still to be dug.
package ghost

import (
	"cmp"
	"fmt"
	"slices"

	"wheal/workmgr"
	"wheal/world"
)

// A Ghost is a fixture or a stockpile that waits for one tile.
type Ghost struct {
	At        world.Point   `cbor:"At"`
	Fixture   world.Fixture `cbor:"Fixture"` // NoFixture for a stockpile
	Priority  int           `cbor:"Priority"`
	Suspended bool          `cbor:"Suspended,omitempty"`

	// Of a stockpile.
	Takes world.ItemList `cbor:"Takes"`
	Room  int            `cbor:"Room,omitempty"`
	Keeps []world.Load   `cbor:"Keeps,omitempty"` // its wanted levels
}

// IsStockpile reports whether g is a stockpile, and not a fixture.
func (g Ghost) IsStockpile() bool { return g.Fixture == world.NoFixture }

// A slot holds one ghost. A tile has one for a fixture and one for a stockpile.
type slot struct {
	at          world.Point
	isStockpile bool
}

// A Book is the ghosts of one colony.
type Book struct {
	tiles  *world.Map
	work   *workmgr.Manager
	ghosts map[slot]Ghost
}

// New returns a book that holds some saved ghosts.
func New(tiles *world.Map, work *workmgr.Manager, saved []Ghost) (*Book, error) {
	b := &Book{tiles, work, map[slot]Ghost{}}
	for _, g := range saved {
		if !tiles.Bounds().Contains(g.At) || !g.isSound() {
			return nil, fmt.Errorf("what waits for the tile %v cannot be ordered", g.At)
		}
		b.ghosts[slot{g.At, g.IsStockpile()}] = g
	}
	return b, nil
}

func (g Ghost) isSound() bool {
	if g.Priority < workmgr.LeastPriority || g.Priority > workmgr.TopPriority {
		return false
	}
	if !g.IsStockpile() {
		return g.Fixture.IsFixture()
	}
	isWrong := func(level world.Load) bool {
		return level.Kind == world.NoItem || level.Count < 1 || level.Count > workmgr.MaxWanted
	}
	return g.Room > 0 && !slices.ContainsFunc(g.Keeps, isWrong) && !slices.Contains(g.Takes, world.NoItem)
}

// All returns the ghosts in reading order. They are for reading, and are the book's saved form.
func (b *Book) All() []Ghost { return b.In(b.tiles.Bounds()) }

// In returns the ghosts of an area, in reading order.
func (b *Book) In(area world.Rect) (ghosts []Ghost) {
	for s := range b.ghosts {
		if area.Contains(s.at) {
			ghosts = append(ghosts, b.ghosts[s])
		}
	}
	slices.SortFunc(ghosts, func(g, h Ghost) int {
		return cmp.Or(g.At.Compare(h.At), cmp.Compare(g.Fixture.String(), h.Fixture.String()))
	})
	return ghosts
}

// At returns the ghosts of a tile.
func (b *Book) At(p world.Point) (ghosts []Ghost) {
	for _, s := range [...]slot{{p, false}, {p, true}} {
		if g, found := b.ghosts[s]; found {
			ghosts = append(ghosts, g)
		}
	}
	return ghosts
}

// Add orders a ghost if its tile is ready, keeps it if an order will make it so, and otherwise drops it.
func (b *Book) Add(g Ghost) {
	s := slot{g.At, g.IsStockpile()}
	delete(b.ghosts, s)
	switch {
	case b.isReady(g):
		b.order(g)
	case b.isAwaited(g):
		b.ghosts[s] = g
	}
}

// Step orders the ghosts whose tiles have become ready, and drops those whose orders have been withdrawn.
func (b *Book) Step() {
	if b.Idle() {
		return
	}
	for _, g := range b.All() {
		b.Add(g)
	}
}

// Idle reports whether Step would change nothing.
func (b *Book) Idle() bool {
	for _, g := range b.ghosts {
		if b.isReady(g) || !b.isAwaited(g) {
			return false
		}
	}
	return true
}

func (b *Book) isReady(g Ghost) bool {
	if g.IsStockpile() {
		return b.work.FitForPile(g.At)
	}
	return b.work.OrderOver(g.At) == nil && b.tiles.At(g.At).Built()
}

func (b *Book) isAwaited(g Ghost) bool {
	return b.work.OrderOver(g.At) != nil || g.IsStockpile() && b.work.OrderOver(g.At.Below()) != nil
}

func (b *Book) order(g Ghost) {
	tile := world.Only(g.At)
	if !g.IsStockpile() {
		b.work.Draw(workmgr.Build(g.Fixture), tile, g.Priority, g.Suspended)
		return
	}
	b.work.Zone(tile, workmgr.NewPile(g.At, g.Takes, g.Priority, g.Room))
	for _, level := range g.Keeps {
		b.work.Want(tile, level)
	}
}
