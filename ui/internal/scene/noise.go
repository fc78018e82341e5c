package scene

import (
	"image"

	"wheal/assets"
	"wheal/npc"
	"wheal/world"
)

// An Ear hears what happens on the screen. across runs from 0 at its left to 1 at its right.
type Ear interface {
	Play(noise assets.Noise, across, loudness float64)
}

var eventNoises = map[world.EventKind]assets.Noise{
	world.Dug: assets.Crumble, world.Dismantled: assets.Crumble, world.Struck: assets.Blow,
	world.Felled: assets.Crumble, world.Creaked: assets.Creak, world.CavedIn: assets.CaveIn,
}

// sound makes a noise on a tile, if it is on the screen and near enough to be made out.
func (s *Scene) sound(noise assets.Noise, at world.Point) {
	pixel, screen := s.camera.Centre(at), s.camera.Screen()
	if !s.afar() && pixel.In(image.Rectangle{Max: screen}) {
		s.ear.Play(noise, float64(pixel.X)/float64(screen.X), min(1, 0.25+0.3*s.camera.Scale()))
	}
}

func (s *Scene) toolNoise(a *actor) assets.Noise {
	switch tile := s.colony.Map().At(a.worker.Job.At); {
	case a.worker.Pose() == npc.Chopping:
		return assets.Chop
	case a.worker.Pose() == npc.Crafting && tile.Structure == world.Stamps:
		return assets.Stamp
	case tile.Ground == world.Soil || a.worker.Pose() == npc.Crafting:
		return assets.Spade
	case tile.Ground == world.Air:
		return assets.Hammer
	}
	return assets.Pick
}

// RainLoudness is from 0 to 1, and dies away as the surface leaves the screen.
func (s *Scene) RainLoudness() float64 {
	x, _ := s.camera.Middle()
	return s.overcast * s.overcast * s.painter.Skyline.Daylight(world.Pt(int(x), s.camera.View().Min.Y))
}
