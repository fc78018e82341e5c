package scene

import (
	"image"
	"image/color"
	"math"

	"wheal/assets"
)

// A layer is one sprite, repeated across the distance.
type layer struct {
	sprite   string
	parallax float64 // the share of the camera's movement by which it moves
	drift    float64 // pixels of art a second
	spacing  int     // pixels of art; 0 is edge to edge
	low      int     // pixels of art under the horizon
	shift    int     // pixels of art to the left
	scatter  int     // how far above low each may be
	rate     float64 // frames a second; 0 takes the frames as variants
	when     weather
}

// A weather says when a layer is seen.
type weather int

const (
	always weather = iota
	whenFair
	whenWet
)

func (l layer) presence(s *Scene) float64 {
	return [...]float64{always: 1, whenFair: 1 - min(1, 2*s.sky.dark), whenWet: s.overcast}[l.when]
}

// layers run from the back to the front.
var layers = [...]layer{
	{sprite: "cloud", parallax: 0.03, drift: 1, spacing: 170, low: -12, scatter: 34},
	{sprite: "cloud", parallax: 0.07, drift: 2.2, spacing: 210, low: -50, scatter: 90},
	{sprite: "cloud", parallax: 0.05, drift: 5, spacing: 46, low: -26, scatter: 26, when: whenWet},
	{sprite: "cloud", parallax: 0.09, drift: 8, spacing: 38, low: -52, scatter: 70, when: whenWet},
	{sprite: "sea", parallax: 0.1, drift: 1, rate: 0.8},
	{sprite: "far-coast", parallax: 0.1},
	{sprite: "ship", parallax: 0.13, drift: -1.2, spacing: 390, low: 12, scatter: 5},
	{sprite: "headland", parallax: 0.2},
	{sprite: "gull", parallax: 0.3, drift: -9, spacing: 190, low: -4, scatter: 50, rate: 4, when: whenFair},
}

// moor lies in front of them all, and is repeated downward to fill the valleys.
var moor = layer{sprite: "moor", parallax: 0.4}

const moorTop, moorPitch = 26, 34 // pixels of art

// drawBackdrop paints the sky, the sea and the coast, no lower than the ground lets them show.
func (s *Scene) drawBackdrop() {
	screen, view := s.camera.Screen(), s.camera.View()
	lowest := 0
	for x := view.Min.X; x <= view.Max.X; x++ {
		lowest = max(lowest, s.painter.Skyline.At(x)+1)
	}
	foot := min(screen.Y, s.camera.ToScreen(0, float64(lowest)).Y)
	if foot <= 0 {
		return
	}
	scale := max(1, screen.Y/540, int(s.camera.Scale()))
	level := s.camera.ToScreen(0, float64(s.painter.Skyline.At(s.colony.Map().Depot().X))).Y
	horizon := level - 50*scale + (screen.Y*3/10-level)/5

	const bands, bandHeight = 28, 6
	s.batch.Fill(image.Rect(0, 0, screen.X, min(foot, horizon-bands*bandHeight*scale)), s.sky.zenith)
	for n := range bands {
		bottom := horizon - n*bandHeight*scale
		colour := assets.Mix(s.sky.low, s.sky.zenith, float64(n)/bands)
		colour = assets.Mix(colour, s.sky.haze, math.Pow(0.72, float64(n)))
		s.batch.Fill(image.Rect(0, bottom-bandHeight*scale, screen.X, bottom), colour)
	}
	for n, l := range layers {
		s.drawLayer(l, n, horizon, scale, assets.Fade(s.sky.distance, l.presence(s)))
	}
	for n, l := 0, moor; horizon+(l.low+moorTop)*scale < foot; n++ {
		s.drawLayer(l, n, horizon, scale, assets.Mix(s.sky.distance, assets.Tint(assets.MoorShade, s.sky.distance), 1-math.Pow(0.7, float64(n))))
		l.low, l.shift, l.parallax = l.low+moorPitch, l.shift+237, l.parallax+(0.8-l.parallax)/4
	}
}

func (s *Scene) drawLayer(l layer, salt, horizon, scale int, tint color.RGBA) {
	if tint.A == 0 {
		return
	}
	frames, spacing := s.batch.Frames(l.sprite), l.spacing
	if spacing == 0 {
		spacing = frames[0].Source.Dx()
	}
	x, _ := s.camera.Middle()
	panned := (x - float64(s.colony.Map().Depot().X)) * float64(s.camera.TilePixels())
	start := s.camera.Screen().X/2 - (420+l.shift)*scale + int(s.seconds*l.drift*float64(scale)-panned*l.parallax)
	for n := -start/(spacing*scale) - 2; start+(n-1)*spacing*scale < s.camera.Screen().X; n++ {
		luck := assets.Scatter(n, 0, salt)
		at, frame := image.Pt(n*spacing, l.low), int(s.seconds*l.rate)
		if l.spacing > 0 {
			at, frame = at.Add(image.Pt(luck%(spacing*2/3), -(luck>>10)%l.scatter)), frame+luck>>20
		}
		s.batch.Sprite(frames.At(frame), at.Mul(scale).Add(image.Pt(start, horizon)), float64(scale), tint)
	}
}
