package tool

import (
	"slices"

	"wheal/npc/wild"
	"wheal/ui/internal/input"
	"wheal/world"
)

// A Selection is what the inspector shows: a miner, a creature, a tile, or nothing.
type Selection struct {
	Miner, Creature int
	Tile            world.Point
	OnTile          bool
}

// Creature returns the creature with an id, or nil if there is none.
func (h *Hand) Creature(id int) *wild.Creature {
	all := h.session.Colony.Creatures()
	if n, found := slices.BinarySearchFunc(all, id, func(c *wild.Creature, id int) int { return c.ID - id }); found {
		return all[n]
	}
	return nil
}

// selectionAt lets a second click go through to what is behind.
func (h *Hand) selectionAt(in *input.State) Selection {
	var under []Selection
	if id := h.scene.MinerAt(in.Cursor); id != 0 {
		under = append(under, Selection{Miner: id})
	}
	if id := h.scene.CreatureAt(in.Cursor); id != 0 {
		under = append(under, Selection{Creature: id})
	}
	at, work := h.camera.TileAt(in.Cursor), h.session.Colony.Work()
	if h.session.Colony.Map().Bounds().Contains(at) && (work.OrderAt(at) != nil || work.PileAt(at) != nil) {
		under = append(under, Selection{Tile: at, OnTile: true})
	}
	if len(under) == 0 {
		return Selection{}
	}
	return under[(slices.Index(under, h.Selection)+1)%len(under)]
}
