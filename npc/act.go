package npc

import (
	"slices"
	"wheal/npc/steer"
	"wheal/world/gang"
)

// Prepare begins the workers' part of a tick, and appends their ids.
func (c *Crew) Prepare(ids []uint64, raining, bell bool) []uint64 {
	c.raining, c.bell = raining, bell
	c.visible, c.moved = c.moved, slices.Grow(c.visible[:0], len(c.workers))[:len(c.workers)]
	for _, w := range c.workers[len(c.visible):] {
		c.visible = append(c.visible, w.visible())
	}
	for i := range c.visible {
		ids = append(ids, c.visible[i].ID)
	}
	c.bodies.Rebuild(c.visible)
	c.asking = slices.Grow(c.asking[:0], len(c.workers))[:len(c.workers)]
	c.apart = slices.Grow(c.apart[:0], len(c.workers))[:len(c.workers)]
	if c.jostle == nil {
		c.jostle = c.jostleBatch
	}
	batches := (len(c.workers) + jostledAtOnce - 1) / jostledAtOnce
	c.gang.Do(gang.Hands(batches), batches, c.jostle)
	return ids
}

const jostledAtOnce = 512

// jostleBatch is a pass of its own because it reads only the grid, which then stays in the processor's cache.
func (c *Crew) jostleBatch(_, batch int) {
	for i := batch * jostledAtOnce; i < min((batch+1)*jostledAtOnce, len(c.apart)); i++ {
		c.apart[i] = c.separation(c.visible[i])
	}
}

func (w *Worker) visible() steer.Body {
	return steer.Body{ID: uint64(w.ID), Position: w.body.Position, Velocity: w.body.Velocity}
}

// Act gives a tick to Workers()[first:], one for each of thinks.
// All live and steer, and those for whom it is set run their trees. It allocates nothing, and
// different workers may act on different goroutines.
func (c *Crew) Act(first int, thinks []bool) {
	workers := c.workers[first:][:len(thinks)]
	warm(workers)
	for i, w := range workers {
		held := w.mind.Held()
		if w.live(); held {
			w.mind.Tick(w, int64(c.now())) // so that the time goes by uncounted
		} else if thinks[i] || w.Paused() {
			w.think()
		}
		if !held || !w.hasFooting() {
			w.steer(c.apart[first+i])
		}
		c.moved[first+i] = w.visible()
		c.asking[first+i] = w.requests != requests{} || w.life.Health <= 0 || w.dueAtLarder()
	}
}

// warm reads what a tick needs of some workers. A loop this short lets the processor fetch many from
// memory at once, where the real work would wait for each in turn.
//
//go:noinline
func warm(workers []*Worker) (sum int) {
	for _, w := range workers {
		sum += w.At.X + int(w.body.Position.X) + w.body.To.Y + w.body.Stride + w.life.Health + w.requests.goal.Min.X + len(w.crew.workers)
	}
	for _, w := range workers {
		if w.hasFooting() && w.mind.Held() {
			sum++
		}
		if path := w.body.Path; len(path) > 0 {
			sum += int(path[0])
		}
	}
	return sum
}
