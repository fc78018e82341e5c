package game

import (
	"cmp"
	"slices"

	"wheal/world"
)

// mostVein is the most tiles of lode that one click marks.
const mostVein = 2000

// Vein returns the commands that mine the lode at a tile and all the lode joined to it, nearest
// first if there is too much. Where lode touches only at a corner, it mines the tile that joins it.
func (c *Colony) Vein(at world.Point, priority int) []Command {
	if !c.tiles.At(at).Ground.IsLode() {
		return nil
	}
	isLode := func(p world.Point) bool { return c.tiles.At(p).Ground.IsLode() }
	vein, met := []world.Point{at}, map[world.Point]bool{at: true}
	var joints []world.Point
	for i := 0; i < len(vein) && len(vein) < mostVein; i++ {
		p := vein[i]
		for _, q := range p.Reach() {
			if !isLode(q) || met[q] {
				continue
			}
			vein, met[q] = append(vein, q), true
			if headroom := headroomBetween(p, q); !isLode(world.Pt(p.X, q.Y)) && !isLode(world.Pt(q.X, p.Y)) {
				joints = append(joints, headroom)
			}
		}
	}
	return c.mining(append(vein, joints...), priority)
}

// headroomBetween returns the tile that must be open for a step between two diagonal neighbours.
func headroomBetween(a, b world.Point) world.Point {
	if a.Y > b.Y {
		return a.Above()
	}
	return b.Above()
}

// Staircase returns the commands that cut steps from one tile toward another, each with its
// headroom. Steps go down or up one tile for each across, and what is left of the way across is level.
func (c *Colony) Staircase(from, to world.Point, priority int) []Command {
	step := world.Pt(cmp.Or(cmp.Compare(to.X, from.X), 1), cmp.Compare(to.Y, from.Y))
	tiles := []world.Point{from}
	for at := from; at.Y != to.Y || (to.X-at.X)*step.X > 0; {
		next := world.Pt(at.X+step.X, at.Y)
		if at.Y != to.Y {
			next.Y += step.Y
			tiles = append(tiles, headroomBetween(at, next))
		}
		tiles, at = append(tiles, next), next
	}
	return c.mining(tiles, priority)
}

func (c *Colony) mining(tiles []world.Point, priority int) (cmds []Command) {
	slices.SortFunc(tiles, world.Point.Compare)
	for _, p := range slices.Compact(tiles) {
		if c.tiles.Bounds().Contains(p) {
			cmds = append(cmds, Command{Do: Mine, Area: world.Only(p), Priority: priority})
		}
	}
	return merged(cmds)
}

// A Clipboard is a plan that has been copied. Its zero value is empty.
type Clipboard struct {
	cmds []Command // with the top left of the copied area at (0, 0)
	size world.Point
}

// Empty reports whether there is nothing to paste.
func (clip Clipboard) Empty() bool { return len(clip.cmds) == 0 }

// Copy copies the plan of an area: its orders and, where it has none, what has been dug and built
// there. So a plan can be copied before, while or after it is carried out.
func (c *Colony) Copy(area world.Rect) Clipboard {
	clip := Clipboard{size: world.Pt(area.Width(), area.Height())}
	for x := area.Min.X; x <= area.Max.X; x++ {
		underground := false
		for y := 0; y <= area.Max.Y; y++ {
			at, tile := world.Pt(x, y), c.tiles.At(world.Pt(x, y))
			underground = underground || tile.Ground != world.Air
			if cmd, ok := c.planAt(at, underground); ok && c.tiles.Bounds().Clip(area).Contains(at) {
				cmd.Area = world.Only(at.Sub(area.Min))
				clip.cmds = append(clip.cmds, cmd)
			}
		}
	}
	slices.SortFunc(clip.cmds, func(a, b Command) int { return a.Area.Min.Compare(b.Area.Min) })
	clip.cmds = merged(clip.cmds)
	return clip
}

func (c *Colony) planAt(at world.Point, underground bool) (Command, bool) {
	if o := c.drawnAt(at); o != nil {
		return redrawing(o), true
	}
	tile, fixture := c.tiles.At(at), c.tiles.FixtureAt(at)
	for _, verb := range drawingVerbs {
		if task, _ := verb.Task(); tile.Built() && task.Structure() == tile.Structure || !tile.Built() && fixture.Built() && task.Fixture() == fixture {
			return NewCommand(verb), true
		}
	}
	return NewCommand(Mine), underground && tile == world.Tile{}
}

// Paste returns the commands that draw a copied plan with its top left at a tile, cut to the map.
func (c *Colony) Paste(clip Clipboard, topLeft world.Point) (cmds []Command) {
	for _, cmd := range clip.cmds {
		cmd.Area = world.Rect{Min: cmd.Area.Min.Add(topLeft), Max: cmd.Area.Max.Add(topLeft)}.Clip(c.tiles.Bounds())
		if !cmd.Area.Empty() {
			cmds = append(cmds, cmd)
		}
	}
	return cmds
}
