package scene

import (
	"math"

	"wheal/world"
)

// changes finds the tiles of a map that are not as they were when it last looked.
type changes struct {
	tiles     *world.Map
	known     world.Grid[world.Tile]
	revisions world.Grid[uint32] // by chunk
}

func newChanges(m *world.Map) changes {
	chunks := chunksOf(m.Bounds())
	c := changes{m, world.NewGrid[world.Tile](m.Width(), m.Height()), world.NewGrid[uint32](chunks.Width(), chunks.Height())}
	c.follow(m)
	c.in(m.Bounds(), func(world.Rect) {})
	return c
}

// follow turns to another map of the same size, whose revisions say nothing of the last one's.
func (c *changes) follow(m *world.Map) {
	c.tiles = m
	for chunk := range c.revisions.Bounds().Points() {
		*c.revisions.Ref(chunk) = math.MaxUint32
	}
}

// in calls changed with what looks different now in the chunks that an area touches. Revisions say
// which chunks to look in, and the remembered tiles narrow that down, so digging one tile spoils nine.
func (c *changes) in(area world.Rect, changed func(world.Rect)) {
	for chunk := range chunksOf(area).Clip(c.revisions.Bounds()).Points() {
		revision := c.tiles.Revision(chunk)
		if revision == c.revisions.At(chunk) {
			continue
		}
		*c.revisions.Ref(chunk) = revision
		around, found := world.Rect{}, false
		for at := range square(chunk, world.ChunkSide).Clip(c.tiles.Bounds()).Points() {
			if known := c.known.Ref(at); *known != c.tiles.At(at) {
				if *known = c.tiles.At(at); !found {
					around, found = world.Only(at), true
				}
				around = around.Union(world.Only(at))
			}
		}
		if found {
			changed(around.Grow(1)) // a tile's looks depend on its neighbours
		}
	}
}

// squaresOf returns the squares that an area touches, of a grid whose side is a power of two.
func squaresOf(area world.Rect, side int) world.Rect {
	index := func(tile int) int { return (tile - tile&(side-1)) / side } // rounds down, left of the map too
	return world.Rect{Min: world.Pt(index(area.Min.X), index(area.Min.Y)), Max: world.Pt(index(area.Max.X), index(area.Max.Y))}
}

func chunksOf(area world.Rect) world.Rect { return squaresOf(area, world.ChunkSide) }

// square returns the tiles of one square of such a grid.
func square(index world.Point, side int) world.Rect {
	first := world.Pt(index.X*side, index.Y*side)
	return world.Rect{Min: first, Max: first.Add(world.Pt(side-1, side-1))}
}
