package npc

import (
	"wheal/world"
	"wheal/world/light"
)

func (c *Crew) onLadder(p world.Point) bool { return c.tiles.At(p).Climbable() }

// when returns a cost if something holds.
func when(holds bool, cost int) int {
	if holds {
		return cost
	}
	return 0
}

func rateShelter(w *Worker, p world.Point, walk int) int {
	c := w.crew
	if c.Light.Exposed(p) {
		return unfit
	}
	return walk + when(c.onLadder(p), 60) + when(!c.Light.InShelter(p), 100)
}

func rateFloor(w *Worker, p world.Point, walk int) int {
	c := w.crew
	if c.onLadder(p) || c.raining && c.Light.Exposed(p) {
		return unfit
	}
	return walk + when(c.tiles.At(p) != world.Tile{}, 40) + when(!c.Light.Lit(p), 50)
}

func rateBed(w *Worker, p world.Point, walk int) int {
	return rateFloor(w, p, walk+when(w.crew.Light.Exposed(p), 400))
}

func rateStroll(w *Worker, p world.Point, walk int) int {
	if rating := rateFloor(w, p, 0); walk >= 30 {
		return rating
	}
	return unfit
}

func rateWarmth(w *Worker, p world.Point, walk int) int {
	c := w.crew
	stove := func(dx int) bool { return c.tiles.At(p.Add(world.Pt(dx, 0))).Structure == world.Canteen }
	if !stove(-1) && !stove(1) && c.Light.Lamplight(p) < light.Full-2 {
		return unfit
	}
	return rateFloor(w, p, walk)
}

func rateCompany(w *Worker, p world.Point, walk int) int {
	if w.crew.idlerBeside(p) == nil {
		return unfit
	}
	return rateFloor(w, p, walk)
}

// rateSafety wants the nearest light or else the most ground gained, and never leads past the knocker.
func rateSafety(w *Worker, p world.Point, walk int) int {
	c := w.crew
	chase, _ := c.fromThreat.CostTo(p)
	switch {
	case chase <= walk && p != w.At:
		return unfit
	case c.Light.Lit(p):
		return walk + when(c.Light.Lamplight(p) < 3 && c.Light.Depth(p) >= 0, 60) - 10_000
	}
	return -chase
}
