package scene

import (
	"image/color"
	"math"

	"wheal/assets"
	"wheal/world"
)

var coalSmoke = assets.RGB(0x8a8490)

// smoke rises from a chimney that is so many pixels of art from a tile's corner, if it is in the open.
func (s *Scene) smoke(at world.Point, x, y float64) {
	if at.Y < s.painter.Skyline.At(at.X) {
		s.plume(float64(at.X)+x/assets.TileSize, float64(at.Y)+y/assets.TileSize, 3, coalSmoke)
	}
}

func (s *Scene) plume(x, y, seconds float64, colour color.RGBA) {
	const puffs = 7
	for n := range puffs {
		_, age := math.Modf(s.seconds/seconds + float64(n)/puffs)
		across, up := age*age*26+2*math.Sin(age*9+float64(n)), age*30
		s.paint(s.batch.Frames("puff").At(int(age*2.4+0.6)), x+across/assets.TileSize, y-up/assets.TileSize, assets.Fade(colour, 0.8*(1-age)))
	}
}
