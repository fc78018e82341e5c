package game

import (
	"slices"

	"wheal/world"
	"wheal/world/roof"
)

// WidestSpan is the most tiles that the roof of a chamber can span without a prop.
const WidestSpan = roof.Widest

const (
	warningTicks = 60 * world.TicksPerSecond
	fallHarm     = 45 // percent of health, to those under a fall of rock
	knockerHarm  = 25
)

// A Creak is a roof that is too wide, and will come down unless it is propped.
type Creak struct {
	Span    world.Rect // the row of tiles under it
	FallsAt int
}

// Creaks returns the roofs that are about to fall, for reading.
func (c *Colony) Creaks() []Creak { return c.facts.Creaking }

// BellRinging reports whether everyone has been called up.
func (c *Colony) BellRinging() bool { return c.facts.Bell }

// UnsafeSpans returns the roofs that would be left too wide if some commands and the open orders were done.
func (c *Colony) UnsafeSpans(cmds ...Command) []world.Rect {
	drafts := c.drafts(cmds)
	if len(drafts) == 0 {
		return nil
	}
	area := world.Only(drafts[0].At)
	for _, d := range drafts {
		area = area.Union(world.Only(d.At))
	}
	return c.work.UnsafeSpans(area, drafts)
}

// listenToRoofs finds the creaks again around a change. A span that grows or shrinks keeps its time.
func (c *Colony) listenToRoofs(changed world.Rect) {
	area, old := roof.Bearing(changed), c.facts.Creaking
	spans := roof.Of(c.tiles).AppendTooWide(nil, area)
	affected := func(creak Creak) bool {
		return creak.Span.Overlaps(area) || slices.ContainsFunc(spans, func(span world.Rect) bool { return creak.Span.Overlaps(span) })
	}
	if len(spans) == 0 && !slices.ContainsFunc(old, affected) {
		return
	}
	c.facts.Creaking = slices.DeleteFunc(slices.Clone(old), affected)
	for _, span := range spans {
		creak, fresh := Creak{span, c.Tick() + warningTicks}, true
		for _, was := range old {
			if was.Span.Overlaps(span) {
				creak.FallsAt, fresh = min(creak.FallsAt, was.FallsAt), false
			}
		}
		if c.facts.Creaking = append(c.facts.Creaking, creak); fresh {
			c.journal.Note(world.Event{Kind: world.Creaked, At: middle(span)})
		}
	}
}

func middle(span world.Rect) world.Point { return world.Pt((span.Min.X+span.Max.X)/2, span.Min.Y) }

// bringDownRoofs drops the roofs whose time has come, at each place where a prop should have been.
func (c *Colony) bringDownRoofs() {
	for i := 0; i < len(c.facts.Creaking); i++ {
		if creak := c.facts.Creaking[i]; creak.FallsAt <= c.Tick() {
			c.facts.Creaking, i = slices.Delete(slices.Clone(c.facts.Creaking), i, i+1), -1
			for _, p := range roof.Props(creak.Span) {
				c.caveIn(p)
			}
		}
	}
}

// caveIn takes three tiles out of the roof, hurts whoever is under them, and heaps the floor with rubble.
func (c *Colony) caveIn(at world.Point) {
	c.journal.Note(world.Event{Kind: world.CavedIn, At: at})
	if c.foreman != nil {
		c.foreman.CaveIn()
	}
	for dx := -1; dx <= 1; dx++ {
		top := at.Add(world.Pt(dx, 0))
		floor := world.RestingPlace(c.tiles.ShapeAt, top)
		for _, w := range c.Workers() {
			if world.Between(top, floor).Contains(w.At) {
				c.crew.Strike(w, fallHarm)
			}
		}
		if top.Above() != c.tiles.Depot().Below() && c.tiles.At(top.Above()).Diggable() {
			c.setTiles(world.Only(top.Above()), world.Tile{})
		}
		// The heap is highest in the middle, so that it can be climbed over.
		c.setTiles(world.Between(floor, floor.Sub(world.Pt(0, 1-dx*dx))).Clip(world.Between(top, floor)), world.Tile{Ground: world.Soil})
	}
}

func (c *Colony) setTiles(area world.Rect, tile world.Tile) {
	c.uncover(area)
	c.work.SetTiles(area, tile)
}
