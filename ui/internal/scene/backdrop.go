package scene

import (
	"image"
	"image/color"
	"math"

	"wheal/assets"
)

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
	s.drawHeavens(horizon, scale)
	for n, l := range layers {
		s.drawLayer(l, n, horizon, scale, s.layerTint(l))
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
