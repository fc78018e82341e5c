package game

import (
	"slices"

	"wheal/workmgr"
	"wheal/world"
)

// runWorkshops orders a batch at each idle workshop, of the most precious product that is short
// and whose makings are in store. A batch whose makings have gone elsewhere is given up.
func (c *Colony) runWorkshops() {
	var spare, coming [world.ItemKinds]int
	for _, kind := range world.Items {
		spare[kind] = c.work.Total(kind, world.Stored) + c.work.Total(kind, world.OnSite)
	}
	for _, p := range c.work.Workshops() {
		if o := c.work.OrderAt(p); o != nil {
			r, isBatch := o.Do.Recipe()
			if isBatch && c.work.Why(o) == workmgr.NoMaterial {
				c.work.Cancel(world.Only(p))
			} else if isBatch {
				spare[r.Takes.Kind] -= r.Takes.Count
				coming[r.Makes.Kind] += r.Makes.Count
			}
		}
	}
	for _, p := range c.work.Workshops() {
		for _, r := range slices.Backward(workmgr.Recipes[:]) {
			if c.work.OrderAt(p) == nil && c.tiles.At(p).Structure == r.Workshop && spare[r.Takes.Kind] >= r.Takes.Count &&
				c.held(r.Makes.Kind)+coming[r.Makes.Kind] < c.Kept(r.Makes.Kind) {
				c.work.Draw(r.Task, world.Only(p), workmgr.UsualPriority, false)
				spare[r.Takes.Kind] -= r.Takes.Count
				coming[r.Makes.Kind] += r.Makes.Count
			}
		}
	}
}

// held counts the items of a kind that are in store or on their way there.
func (c *Colony) held(kind world.Item) int {
	return c.work.Total(kind, world.Stored) + c.work.Total(kind, world.Loose) + c.work.Total(kind, world.Carried)
}
