package scene

import (
	"image/color"

	"wheal/assets"
	"wheal/ui/internal/play"
	"wheal/ui/internal/sprite"
	"wheal/world"
)

// A sky is the colours of the open air at one moment.
type sky struct {
	zenith, low, haze color.RGBA // from overhead down to the horizon
	distance, land    color.RGBA // tints of the backdrop and of the surface
	dark              float64    // how much a flame shows in the open, from 0 to 1
}

func newSky(zenith, low, haze, distance, land uint32, dark float64) sky {
	return sky{assets.RGB(zenith), assets.RGB(low), assets.RGB(haze), assets.RGB(distance), assets.RGB(land), dark}
}

var (
	noon  = newSky(0x4a86c0, 0x9fd0e6, 0xfbecc8, 0xffffff, 0xffffff, 0)
	storm = newSky(0x38445a, 0x66768a, 0x9aa6ac, 0x8490a2, 0xa8b4c8, 0.45)
)

func (a sky) towards(b sky, share float64) sky {
	return sky{
		assets.Mix(a.zenith, b.zenith, share), assets.Mix(a.low, b.low, share), assets.Mix(a.haze, b.haze, share),
		assets.Mix(a.distance, b.distance, share), assets.Mix(a.land, b.land, share), a.dark + (b.dark-a.dark)*share,
	}
}

// turnSky lets the clouds gather or clear by one frame's worth.
func (s *Scene) turnSky() {
	change := -float64(s.session.Speed) / (2 * play.FramesPerSecond)
	if s.colony.Raining() {
		change = -change
	}
	s.overcast = min(max(s.overcast+change, 0), 1)
	s.sky = noon.towards(storm, s.overcast)
}

// darkness says how much a flame shows on a tile, from 0 to 1.
func (s *Scene) darkness(at world.Point) float64 {
	return max(s.sky.dark, min(1, 1.6*(1-s.painter.Skyline.Daylight(at))))
}

// tintAt is the colour of the light on a figure. It is milder than the land's, so that figures stand out.
func (s *Scene) tintAt(at world.Point) color.RGBA {
	return assets.Mix(sprite.Plain, s.sky.land, 0.45*s.painter.Skyline.Daylight(at))
}
