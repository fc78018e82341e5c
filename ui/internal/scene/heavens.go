package scene

import (
	"image"
	"math"

	"wheal/assets"
	"wheal/ui/internal/play"
	"wheal/ui/internal/sprite"
)

// luminaries each cross the sky from left to right, between two shares of the day.
var luminaries = [...]struct {
	sprite      string
	rises, sets float64
	highest     float64 // pixels of art over the horizon
	glow        uint32
}{
	{"sun", play.Dawn - 1, play.Night - 0.02, 95, 0xffc070},
	{"moon", play.Night - 0.03, play.Dawn + 0.03, 38, 0x384878},
}

// drawHeavens paints the stars, the sun and the moon, which set behind the sea.
func (s *Scene) drawHeavens(horizon, scale int) {
	const below = 10 // pixels of art under the horizon, where each begins and ends
	screen, seen := s.camera.Screen(), 1-s.overcast
	s.drawStars(horizon, scale, seen*max(0, 2*s.sky.dark-1))
	for _, l := range luminaries {
		along := math.Mod(s.dayPassed()-l.rises+1, 1) / (l.sets - l.rises)
		if along > 1 {
			continue
		}
		height := (l.highest+below)*math.Sin(along*math.Pi) - below
		at := image.Pt(int(float64(screen.X)*(0.25+0.6*along)), horizon-int(height*float64(scale)))
		glow := assets.Fade(assets.RGB(l.glow), (0.35+0.5*s.sky.dark)*seen)
		glow.A = 0
		s.batch.Sprite(s.batch.Frames(l.sprite)[0], at, float64(scale), assets.Fade(sprite.Plain, seen))
		s.batch.Sprite(s.batch.Frames("halo")[0], at, float64(2*scale), glow)
	}
}

func (s *Scene) drawStars(horizon, scale int, brightness float64) {
	const cell = 20 // pixels of art, with at most one star in each
	if brightness == 0 {
		return
	}
	stars, pitch := s.batch.Frames("star"), cell*scale
	for row := max(0, horizon-s.camera.Screen().Y) / pitch; row*pitch < horizon; row++ {
		for column := 0; column*pitch < s.camera.Screen().X; column++ {
			luck := assets.Scatter(column, row, 17)
			if luck%3 == 0 {
				continue
			}
			at := image.Pt(column*pitch+(luck>>4)%cell*scale, horizon-row*pitch-(luck>>12)%cell*scale)
			twinkle := assets.Chance(column, row, 18) * (0.55 + 0.45*assets.Swell(s.seconds*1.5, luck)) * min(1, float64(row+1)/3)
			s.batch.Sprite(stars[(luck>>20)%9/8], at, float64(scale), assets.Fade(sprite.Plain, brightness*twinkle))
		}
	}
}

// windowLight says how brightly windows shine, from 0 to 1.
func (s *Scene) windowLight() float64 { return min(1, 2*s.sky.dark) }

func (s *Scene) drawLitWindow() {
	if x, y, ok := s.house(); ok && s.camera.TilePixels() >= 4 {
		s.batch.Sprite(s.batch.Frames("house-lights")[0], s.camera.ToScreen(x, y), s.camera.Scale(), assets.Fade(sprite.Plain, s.windowLight()))
		s.glow(x+14.0/assets.TileSize, y-11.0/assets.TileSize, 1, flame, 0.45*s.sky.dark*s.flicker(0))
	}
}
