package camera

import (
	"image"
	"testing"

	"wheal/world"
)

func wide() *Camera {
	return New(world.Between(world.Pt(0, 0), world.Pt(2047, 508)), image.Pt(1280, 720))
}

func TestZoomKeepsTheTileUnderTheCursor(t *testing.T) {
	c := wide()
	tile := c.TileAt(image.Pt(900, 200))
	cursor := c.Centre(tile)
	for _, steps := range []int{1, 1, -1, -1, -1, -1, 2} {
		c.Zoom(steps, cursor)
		if got := c.TileAt(cursor); got != tile {
			t.Fatalf("at %d pixels a tile the cursor is on %v, want %v", c.TilePixels(), got, tile)
		}
	}
}

func TestZoomStopsOnceTheMapFits(t *testing.T) {
	for side, want := range map[int]int{10: 32, 100: 4, 4096: 1} {
		c := New(world.Between(world.Pt(0, 0), world.Pt(side-1, side-1)), image.Pt(1280, 720))
		c.Zoom(-99, image.Point{})
		if got := c.TilePixels(); got != want {
			t.Errorf("a map of side %d zooms out to %d pixels a tile, want %d", side, got, want)
		}
	}
}

func TestTheMapCannotBeLost(t *testing.T) {
	c := wide()
	for _, far := range []float64{-1e9, 1e9} {
		c.Pan(far, far)
		if c.Visible().Empty() {
			t.Errorf("after panning by %g no tile is in view", far)
		}
	}
}
