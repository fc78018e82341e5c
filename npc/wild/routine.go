package wild

import (
	"cmp"
	"slices"
)

// Creature returns the creature with an id, or nil.
func (w *Wildlife) Creature(id int) *Creature {
	if i, found := slices.BinarySearchFunc(w.creatures, id, func(c *Creature, id int) int { return cmp.Compare(c.ID, id) }); found {
		return w.creatures[i]
	}
	return nil
}

// Pause stops or restarts a creature. While it is stopped it stays as it is, though a knocker still falls.
func (w *Wildlife) Pause(c *Creature, paused bool) { c.mind.SetPaused(paused) }

// StepOnce lets a paused creature have one tick.
func (w *Wildlife) StepOnce(c *Creature) { c.mind.Step() }
