package scene

import (
	"wheal/game"
	"wheal/npc/wild"
	"wheal/world"
)

// hauntMargin is in tiles, and also in ticks, since no creature goes faster than a tile a tick.
const hauntMargin = 32

// A haunt is the creatures that are near the view. No event tells of their moves, so it looks
// through them all, but only once in a while.
type haunt struct {
	area        world.Rect
	tick, count int
	near        []*wild.Creature
}

// about returns the creatures of an area among others, by id.
func (h *haunt) about(c *game.Colony, area world.Rect) []*wild.Creature {
	all := c.Creatures()
	if reach := area.Grow(c.Tick() - h.tick); len(all) == h.count && h.area.Clip(reach) == reach {
		return h.near
	}
	*h = haunt{area.Grow(hauntMargin), c.Tick(), len(all), nil}
	for _, creature := range all {
		if h.area.Contains(creature.At()) {
			h.near = append(h.near, creature)
		}
	}
	return h.near
}
