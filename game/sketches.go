package game

import (
	"fmt"

	"wheal/world"
	"wheal/world/light"
	"wheal/world/roof"
	"wheal/world/sketch"
)

// SketchPaths draws the way that each miner and creature has left to go, where it crosses the view.
func (c *Colony) SketchPaths(pad *sketch.Pad) {
	c.crew.SketchPaths(pad)
	if c.Has(Creatures) {
		c.wildlife.SketchPaths(pad, c.Seen)
	}
}

// SketchForces draws the forces that would steer everyone in view on the next tick.
func (c *Colony) SketchForces(pad *sketch.Pad) {
	c.crew.SketchForces(pad)
	c.wildlife.SketchForces(pad, c.Seen)
}

// SketchReach draws how long a walk it is from a tile to each place in view, and which orders there could be
// got at. It searches as far as the farthest of them.
func (c *Colony) SketchReach(pad *sketch.Pad, from world.Point) {
	if !pad.On() {
		return
	}
	bands := [...]sketch.Ink{
		pad.Ink(0x70f080, "Within 5 seconds' walk"), pad.Ink(0x40d0c8, "Within 15"), pad.Ink(0x5090ff, "Within 45"), pad.Ink(0xb080ff, "Farther"),
	}
	cutOff, start := pad.Ink(0xff5040, "Cut off; an order out of reach"), pad.Ink(0xffffff, "The start; an order within reach")
	graph := c.Regions()
	searcher := graph.NewSearcher()
	searcher.Spread(from)
	for p := range pad.Tiles() {
		if !graph.Passable(p) {
			continue
		}
		cost, ok := searcher.CostTo(p)
		if !ok {
			pad.Fill(p, cutOff)
			continue
		}
		band := 0
		for limit := 5 * world.TicksPerSecond; cost > limit && band < len(bands)-1; limit *= 3 {
			band++
		}
		if pad.Fill(p, bands[band]); p.X%4 == 0 {
			pad.Number(sketch.Centre(p), cost/world.TicksPerSecond, bands[band])
		}
	}
	if pad.Frame(from, from, start); !pad.Close() {
		return
	}
	for o := range c.work.OrdersIn(world.Between(pad.View())) {
		if graph.ConnectedToReach(from, o.At) {
			pad.Dot(sketch.Centre(o.At), start)
		} else {
			pad.Dot(sketch.Centre(o.At), cutOff)
		}
	}
}

// SketchLight draws the light on the open tiles in view, and how near each roof is to being too wide.
func (c *Colony) SketchLight(pad *sketch.Pad) {
	bright, dim := pad.Ink(0xffe060, "Lamplight, from 7 at the lamp"), pad.Ink(0xd09040, "The edge of lamplight")
	day, dark := pad.Ink(0xb0e0ff, "Daylight under the ground"), pad.Ink(0x6050e0, "Dark, as bats and knockers like it")
	for p := range pad.Tiles() {
		switch level := c.light.Lamplight(p); {
		case c.tiles.At(p).Solid():
		case level > 0:
			ink := dim
			if level > light.Full/3 {
				ink = bright
			}
			pad.Fill(p, ink)
			pad.Number(sketch.Centre(p), level, ink)
		case !c.light.Lit(p):
			pad.Fill(p, dark)
		case c.light.Depth(p) >= 0:
			pad.Fill(p, day)
		}
	}
	if c.Has(Hazards) {
		c.sketchRoofs(pad)
	}
}

func (c *Colony) sketchRoofs(pad *sketch.Pad) {
	sound, strained := pad.Ink(0x70f080, "A roof with width to spare"), pad.Ink(0xffa040, "A roof within two tiles of the limit")
	failing := pad.Ink(0xff4040, "A roof that will fall")
	for _, creak := range c.facts.Creaking {
		sketchSpan(pad, creak.Span, fmt.Sprintf(", falls in %d s", (creak.FallsAt-c.Tick())/world.TicksPerSecond+1), failing)
	}
	if !pad.Close() {
		return
	}
	for _, span := range roof.Of(c.tiles).AppendSpans(nil, world.Between(pad.View())) {
		if spare := roof.Widest - span.Width(); spare > 2 {
			sketchSpan(pad, span, "", sound)
		} else if spare >= 0 {
			sketchSpan(pad, span, "", strained)
		}
	}
}

func sketchSpan(pad *sketch.Pad, span world.Rect, fate string, ink sketch.Ink) {
	pad.Frame(span.Min, span.Max, ink)
	pad.Label(sketch.Centre(middle(span)), fmt.Sprintf("%d wide of %d%s", span.Width(), roof.Widest, fate), ink)
}
