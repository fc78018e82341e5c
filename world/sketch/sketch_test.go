package sketch_test

import (
	"fmt"
	"slices"
	"testing"

	"wheal/world"
	"wheal/world/fixed"
	"wheal/world/sketch"
)

var route = []world.Point{{X: 1, Y: 1}, {X: 2, Y: 1}, {X: 3, Y: 1}, {X: 3, Y: 2}}

func scribble(pad *sketch.Pad) {
	ink, here := pad.Ink(0xff0000, "red"), sketch.Centre(route[0])
	for tile := range pad.Tiles() {
		pad.Fill(tile, ink)
	}
	pad.Frame(route[0], route[3], ink)
	pad.Line(here, fixed.Vec{}, ink)
	pad.Arrow(here, fixed.Vec{}, ink)
	pad.Dot(here, ink)
	pad.Number(here, 7, ink)
	pad.Label(here, "here", ink)
	sketch.Route(pad, here, route, ink)
}

func TestDrawingAllocatesNothingWhenOffOrOnceWarm(t *testing.T) {
	if n := testing.AllocsPerRun(10, func() { scribble(nil) }); n != 0 {
		t.Errorf("%v allocations with the pad off", n)
	}
	var pad sketch.Pad
	if n := testing.AllocsPerRun(10, func() { pad.Reset(world.Pt(0, 0), world.Pt(9, 9), true); scribble(&pad) }); n != 0 || len(pad.Marks()) == 0 {
		t.Errorf("%v allocations for %d marks on a used pad", n, len(pad.Marks()))
	}
}

func TestOnlyWhatCouldBeSeenIsKept(t *testing.T) {
	var pad sketch.Pad
	pad.Reset(world.Pt(10, 10), world.Pt(19, 19), false)
	left, right, inside := sketch.Centre(world.Pt(0, 15)), sketch.Centre(world.Pt(30, 15)), sketch.Centre(world.Pt(15, 15))
	pad.Dot(left, 1)
	pad.Fill(world.Pt(20, 15), 2)
	pad.Line(left, right, 3)
	pad.Label(inside, "too far out to read", 4)
	pad.Dot(inside, 5)
	var kept []sketch.Ink
	for _, m := range pad.Marks() {
		kept = append(kept, m.Ink)
	}
	if !slices.Equal(kept, []sketch.Ink{3, 5}) {
		t.Errorf("kept the marks in inks %v, want 3 and 5", kept)
	}
}

func TestAWideViewIsSampledAndStillCovered(t *testing.T) {
	var pad sketch.Pad
	pad.Reset(world.Pt(5, 0), world.Pt(1284, 719), false)
	samples := 0
	for tile := range pad.Tiles() {
		samples++
		pad.Fill(tile, 1)
	}
	if samples > 41_000 || len(pad.Marks()) != 720 {
		t.Fatalf("%d samples made %d marks; want about 40,000, and one a row", samples, len(pad.Marks()))
	}
	for _, m := range pad.Marks() {
		if m.From.X > fixed.Int(5) || m.To.X < fixed.Int(1285) {
			t.Fatalf("a row runs only from %v to %v", m.From.X.Floor(), m.To.X.Floor())
		}
	}
}

func Example() {
	show := func(pad *sketch.Pad) { // in any package of the simulation
		ink := pad.Ink(0x70e0ff, "The way home")
		sketch.Route(pad, sketch.Centre(world.Pt(0, 1)), route, ink)
		pad.Label(sketch.Centre(route[3]), "home", ink)
	}
	show(nil) // off

	var pad sketch.Pad
	pad.Reset(world.Pt(0, 0), world.Pt(39, 22), true)
	show(&pad)
	fmt.Println(pad.Legend()[0].Meaning, "in", len(pad.Marks()), "marks")
	// Output: The way home in 5 marks
}
