package exits_test

import (
	"slices"
	"testing"

	"wheal/workmgr/internal/exits"
	"wheal/workmgr/internal/minetest"
	"wheal/world"
)

// wayFromHole closes some ground, and returns the way of the one worker from a hole on his left.
func wayFromHole(t *testing.T, closed world.Rect, rows ...string) []world.Point {
	t.Helper()
	m := minetest.New(t, rows...)
	m.Terrain.SetClosing(slices.Collect(closed.Points()), true)
	w := m.Workers[0]
	way, found := exits.NewGuide(m.Clock, m.Terrain, m.Roster).SendFromHole(w, w.At.Add(world.Pt(-1, 0)), nil)
	if !found || way[len(way)-1] != w.Aside {
		t.Fatalf("he is sent to %v by %v", w.Aside, way)
	}
	return way
}

func TestOfTwoEqualWaysHeTakesTheOneThatIsNotUnderTheHole(t *testing.T) {
	way := wayFromHole(t, world.Between(world.Pt(0, 0), world.Pt(4, 2)),
		"X.wHXX",
		"XHHHXX",
		"XX.HXX",
		"XXXH.D",
		"XXXXXX")
	minetest.Equal(t, "his first step", way[0], world.Pt(3, 1))
}

func TestHeRunsAlongALevelSoonerThanDownWithTheWater(t *testing.T) {
	way := wayFromHole(t, world.Between(world.Pt(0, 0), world.Pt(8, 1)),
		"X.w.......D",
		"XXXHXXXXXHX",
		"XXXH.....HX",
		"XXXXXXXXXXX")
	minetest.Equal(t, "where he is safe", way[len(way)-1], world.Pt(9, 0))
}
