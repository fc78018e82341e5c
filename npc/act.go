package npc

import (
	"iter"
	"slices"

	"wheal/npc/body"
	"wheal/npc/steer"
	"wheal/world"
	"wheal/world/fixed"
)

// SetOverrun tells the crew whether more must think on this tick than the governor's budget allows. While
// they must, nobody begins a pastime, since each begins with a search for a place.
func (c *Crew) SetOverrun(overrun bool) { c.overrun = overrun }

// Prepare begins the workers' part of a tick.
func (c *Crew) Prepare(raining, bell bool) {
	c.raining, c.bell = raining, bell
	c.unfenced = body.Ground{Graph: c.work.Unfenced(), Tiles: c.tiles, Queues: true}
	if c.visibleIsStale() {
		c.ids, c.visible, c.alarms = c.ids[:0], c.visible[:0], c.alarms[:0]
		for _, w := range c.workers {
			c.ids = append(c.ids, uint64(w.ID))
			c.visible = append(c.visible, w.visible())
			c.alarms = append(c.alarms, w.alarm())
		}
		c.separateAll()
	}
	c.moved = slices.Grow(c.moved[:0], len(c.workers))[:len(c.workers)]
	c.asking = slices.Grow(c.asking[:0], len(c.workers))[:len(c.workers)]
	c.disturbed = false
}

func (c *Crew) visibleIsStale() bool { return c.disturbed || len(c.visible) != len(c.workers) }

// AppendIDs appends the workers' ids, in order.
func (c *Crew) AppendIDs(ids []uint64) []uint64 {
	if c.visibleIsStale() {
		for _, w := range c.workers {
			ids = append(ids, uint64(w.ID))
		}
		return ids
	}
	return append(ids, c.ids...)
}

// Act gives a tick to Workers()[first:], one for each of thinks.
// All who are not dozing live and steer, and those for whom it is set run their trees. It allocates nothing, and
// different workers may act on different goroutines.
func (c *Crew) Act(first int, thinks []bool) {
	var room [64]int
	now := c.now()
	for len(thinks) > 0 {
		count := min(len(thinks), len(room))
		for i := first; i < first+count; i++ {
			// One who dozes keeps his velocity, which is none unless he is coasting.
			seen := &c.visible[i]
			c.moved[i] = steer.Body{ID: seen.ID, Position: seen.Position.Add(seen.Velocity), Velocity: seen.Velocity}
		}
		clear(c.asking[first : first+count])
		due := room[:0]
		for i, alarm := range c.alarms[first : first+count] {
			if thinks[i] || alarm <= now {
				due = append(due, first+i)
			}
		}
		c.prefetchDozers(due)
		due = slices.DeleteFunc(due, func(i int) bool { return c.alarms[i] > now && c.workers[i].dozesOn() })
		c.prefetch(due)
		for _, i := range due {
			c.act(i, thinks[i-first])
		}
		first, thinks = first+count, thinks[count:]
	}
}

func (c *Crew) act(i int, thinks bool) {
	w := c.workers[i]
	if w.isDozing() {
		c.pushes[i] = fixed.Vec{} // one who coasts feels the crowd again on his next tick
		if !w.isCoasting() {
			c.pushes[i] = c.pushOn(c.visible[i])
		}
		w.wake()
	}
	w.endPauseForWater()
	held := w.mind.Held()
	if !held {
		w.live()
	}
	if held {
		w.mind.Tick(w, int64(c.now())) // so that the time goes by uncounted
	} else if thinks || w.Paused() {
		w.think()
	}
	if w.Swimming() {
		w.swim()
	} else if !held || !w.hasFooting() {
		w.requests.step = w.body.Steer(w.ground(), w.At, c.pushes[i])
	}
	c.asking[i] = w.requests != requests{} || w.isDead() || w.optionsAreStale()
	switch {
	case c.asking[i]:
	case w.body.Seen(w.ID) == c.visible[i]:
		w.dozeIfStill(thinks)
	case c.pushes[i] == fixed.Vec{} || !w.body.Climbing():
		w.dozeIfCoasting()
	}
	c.moved[i], c.alarms[i] = w.body.Seen(w.ID), w.alarm()
}

// WorkersWhere yields the workers, by id, whose bodies are on tiles that pass a test, each with his body. It reads no
// worker, and is for use after Prepare.
func (c *Crew) WorkersWhere(wanted func(world.Point) bool) iter.Seq2[*Worker, steer.Body] {
	return func(yield func(*Worker, steer.Body) bool) {
		for i := range c.visible {
			if wanted(body.TileOf(c.visible[i].Position)) && !yield(c.workers[i], c.visible[i]) {
				return
			}
		}
	}
}
