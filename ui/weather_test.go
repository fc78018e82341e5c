package ui

import (
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"wheal/world"
)

func TestRainFallsInTheOpenAndNotUnderARoof(t *testing.T) {
	p := sitDown(t, "testdata/shower.toml")
	p.read("Day 1, morning, fair")
	p.read("Day 1, morning, raining")
	p.press(ebiten.KeySpace)
	p.wait(150) // for the clouds to gather
	r := p.look()
	if !r.Heard {
		t.Error("the rain is silent")
	}
	// The foot of a tile, where only rain moves.
	foot := func(x int) image.Rectangle { return image.Rect(-14, 2, 14, 16).Add(r.pixel(world.Pt(x, 3))) }
	first, wet, dry := p.screenshot(), 0, 0
	for range 6 {
		p.wait(3)
		shot := p.screenshot()
		wet, dry = wet+differing(first, shot, foot(19)), dry+differing(first, shot, foot(15))
	}
	if wet == 0 || dry > 0 {
		t.Errorf("%d pixels moved in the open, and %d in the shelter", wet, dry)
	}
}

func TestNightFalls(t *testing.T) {
	p := sitDown(t, "testdata/shower.toml")
	sky := image.Pt(500, 50)
	day := p.screenshot().RGBAAt(sky.X, sky.Y)
	p.click("10×")
	p.read("Day 1, night")
	if night := p.screenshot().RGBAAt(sky.X, sky.Y); night.G > day.G/2 {
		t.Errorf("the sky is %v by day and %v by night", day, night)
	}
}
