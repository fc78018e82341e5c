package scene

import (
	"image/color"

	"wheal/assets"
	"wheal/ui/internal/sprite"
	"wheal/world"
)

var (
	flame     = assets.RGB(0xffb050)
	sporeGlow = assets.RGB(0xa870e0)
)

// drawFlames paints what gives light, and so takes none.
func (s *Scene) drawFlames(f *furnishings, miners []*actor) {
	put := func(name string, at world.Point, rate float64) {
		frame := s.batch.Frames(name).At(int(s.seconds*rate) + assets.Scatter(at.X, at.Y, 0))
		s.batch.Sprite(frame, s.camera.Box(world.Only(at)).Min, s.camera.Scale(), sprite.Plain)
	}
	for _, at := range f.fitted[world.Lamp] {
		put("lamp", at, 3)
		s.glow(float64(at.X)+0.5, float64(at.Y)+0.4, 1, flame, (0.12+0.3*s.darkness(at))*s.flicker(at.X+at.Y))
	}
	for _, at := range f.built[world.Canteen] {
		put("stove-fire", at, 6)
		s.glow(float64(at.X)+0.45, float64(at.Y)+0.65, 0.5, flame, 0.4*s.flicker(at.X))
	}
	for _, at := range f.built[world.Smelter] {
		if manned(at, miners) {
			put("smelter-fire", at, 9)
			s.glow(float64(at.X)+0.5, float64(at.Y)+0.65, 1, flame, 0.55*s.flicker(at.X))
		}
	}
	for _, at := range f.fitted[world.Mushrooms] {
		s.glow(float64(at.X)+0.5, float64(at.Y)+0.7, 0.5, sporeGlow, 0.2+0.12*assets.Swell(s.seconds/2, at.X))
	}
}

// glow adds a halo, three tiles across at size 1.
func (s *Scene) glow(x, y, size float64, colour color.RGBA, strength float64) {
	tint := assets.Fade(colour, min(strength, 1))
	tint.A = 0 // so that it adds to what is behind it, and hides none
	s.batch.Sprite(s.batch.Frames("halo")[0], s.camera.ToScreen(x, y), size*s.camera.Scale(), tint)
}

func (s *Scene) flicker(salt int) float64 { return 0.9 + 0.1*assets.Swell(s.seconds*7, salt) }
