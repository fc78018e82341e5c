package game

import "wheal/world"

// sight is how far into the rock miners can tell what is there. It is more than any job's safety
// depends on, so the known map and the true one agree wherever it matters.
const sight = 3

// fogged reports whether rock is unknown until it is seen. The work manager then has a map of its
// own, on which all that is unseen is rock.
func (c *Colony) fogged() bool { return c.Has(Economy) }

// Seen reports whether Map tells the truth about a tile.
func (c *Colony) Seen(p world.Point) bool { return !c.fogged() || c.tiles.Marked(p, world.Seen) }

// veil makes the known map of the true one, given the marks of what has been seen.
func (c *Colony) veil() {
	if c.tiles = c.truth; !c.fogged() {
		return
	}
	c.tiles = world.NewMap(c.truth.Width(), c.truth.Height())
	_ = c.tiles.RestoreMarks(c.truth.Marks()) // the sizes are the same
	for p := range c.truth.Bounds().Points() {
		if c.tiles.Set(p, world.Tile{Ground: world.Rock}); c.Seen(p) {
			c.tiles.Set(p, c.truth.At(p))
			c.tiles.SetFixture(p, c.truth.FixtureAt(p))
		}
	}
}

// explore floods the open space joined to a tile, marks it and all in sight of it on a map, and
// appends the tiles that are newly seen.
func explore(seen []world.Point, truth, marks *world.Map, from world.Point) []world.Point {
	for edge := []world.Point{from}; len(edge) > 0; {
		p := edge[len(edge)-1]
		if edge = edge[:len(edge)-1]; truth.At(p).Solid() || marks.Marked(p, world.Explored) {
			continue
		}
		marks.SetMark(p, world.Explored, true)
		edge = append(edge, p.Above(), p.Below(), p.Add(world.Pt(-1, 0)), p.Add(world.Pt(1, 0)))
		for q := range world.Only(p).Grow(sight).Clip(truth.Bounds()).Points() {
			if !marks.Marked(q, world.Seen) {
				marks.SetMark(q, world.Seen, true)
				seen = append(seen, q)
			}
		}
	}
	return seen
}

// keepTruth copies changes from the known map, and notes where they may have opened a view.
func (c *Colony) keepTruth(changed world.Rect) {
	for p := range changed.Points() {
		if c.Seen(p) && c.truth.At(p) != c.tiles.At(p) {
			c.truth.Set(p, c.tiles.At(p))
			c.opened = append(c.opened, p)
		}
	}
}

// uncover makes an area known, before a sandbox command or a fall of rock changes it.
func (c *Colony) uncover(area world.Rect) {
	var seen []world.Point
	for p := range area.Points() {
		if !c.Seen(p) {
			c.tiles.SetMark(p, world.Seen, true)
			seen = append(seen, p)
		}
	}
	c.discover(seen)
}

// lookAround shows what has come into sight. It follows everything that can change a tile.
func (c *Colony) lookAround() {
	var seen []world.Point
	for _, p := range c.opened {
		seen = explore(seen, c.truth, c.tiles, p)
	}
	c.opened = c.opened[:0]
	c.discover(seen)
}

func (c *Colony) discover(seen []world.Point) {
	for _, p := range seen {
		if tile := c.truth.At(p); tile.Ground.IsLode() {
			c.journal.Note(world.Event{Kind: world.Found, At: p, Tile: tile})
		}
	}
	c.work.Discover(seen, c.truth)
}
