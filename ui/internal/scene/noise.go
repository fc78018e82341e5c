package scene

import (
	"image"

	"wheal/assets"
	"wheal/world"
)

// An Ear hears what happens on the screen. across runs from 0 at its left to 1 at its right.
type Ear interface {
	Play(noise assets.Noise, across, loudness float64)
}

var eventNoises = map[world.EventKind]assets.Noise{world.Dug: assets.Crumble, world.Dismantled: assets.Crumble, world.Struck: assets.Blow}

// sound makes a noise on a tile, if it is on the screen and near enough to be made out.
func (s *Scene) sound(noise assets.Noise, at world.Point) {
	pixel, screen := s.camera.Centre(at), s.camera.Screen()
	if s.camera.TilePixels() >= closeUp && pixel.In(image.Rectangle{Max: screen}) {
		s.ear.Play(noise, float64(pixel.X)/float64(screen.X), min(1, 0.25+0.3*s.camera.Scale()))
	}
}

func (s *Scene) toolNoise(a *actor) assets.Noise {
	switch s.colony.Map().At(a.worker.Job.At).Ground {
	case world.Air:
		return assets.Hammer
	case world.Soil:
		return assets.Spade
	}
	return assets.Pick
}

// RainLoudness is from 0 to 1, and dies away as the surface leaves the screen.
func (s *Scene) RainLoudness() float64 {
	x, _ := s.camera.Middle()
	return s.overcast * s.overcast * s.painter.Skyline.Daylight(world.Pt(int(x), s.camera.View().Min.Y))
}
