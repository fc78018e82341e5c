package scene

import (
	"image/color"

	"wheal/assets"
	"wheal/game"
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
	early = newSky(0x5688c0, 0xb0d0e0, 0xffe0b0, 0xfff0e4, 0xfff4e4, 0)
	night = newSky(0x0a0e26, 0x182450, 0x344070, 0x404e84, 0x7484bc, 1)
)

// skies are the day's, by the share of it that has passed.
var skies = [...]struct {
	at float64
	sky
}{
	{play.Morning, early},
	{0.08, noon},
	{play.Evening - 0.06, noon},
	{play.Evening + 0.04, newSky(0x4a70b0, 0xd8c0b0, 0xffc070, 0xffdcb8, 0xffe4c0, 0.1)},
	{play.Night - 0.05, newSky(0x2c3470, 0xb86884, 0xff9848, 0xc08c9c, 0xd0a4ac, 0.55)},
	{play.Night + 0.01, night},
	{play.Dawn - 0.02, night},
	{play.Dawn + 0.03, newSky(0x344884, 0xa88cb0, 0xffb490, 0xb49cb8, 0xc4b4cc, 0.45)},
	{1, early},
}

func skyAt(passed, overcast float64) sky {
	n := 1
	for skies[n].at <= passed {
		n++
	}
	from, to := skies[n-1], skies[n]
	fair := from.towards(to.sky, (passed-from.at)/(to.at-from.at))
	return fair.towards(fair.clouded(), overcast)
}

// clouded is the storm in a's light. It darkens the land no further than night does, so that it stays readable.
func (a sky) clouded() sky {
	light := assets.Mix(sprite.Plain, night.land, a.dark)
	return sky{
		assets.Tint(storm.zenith, light), assets.Tint(storm.low, light), assets.Tint(storm.haze, light),
		assets.Tint(storm.distance, light), assets.Mix(storm.land, night.land, a.dark), max(a.dark, storm.dark),
	}
}

// dayPassed is always noon in a colony with no weather.
func (s *Scene) dayPassed() float64 {
	if !s.colony.Has(game.Weather) {
		return play.Afternoon
	}
	_, passed := play.Day(s.colony.Tick())
	return passed
}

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
	s.sky = skyAt(s.dayPassed(), s.overcast)
}

// darkness says how much a flame shows on a tile, from 0 to 1.
func (s *Scene) darkness(at world.Point) float64 {
	return max(s.sky.dark, min(1, 1.6*(1-s.painter.Skyline.Daylight(at))))
}

// tintAt is the colour of the light on a figure. It is milder than the land's, so that figures stand out.
func (s *Scene) tintAt(at world.Point) color.RGBA {
	return assets.Mix(sprite.Plain, s.sky.land, 0.45*s.painter.Skyline.Daylight(at))
}
