package scene

import (
	"image/color"

	"wheal/assets"
	"wheal/ui/internal/sprite"
	"wheal/ui/internal/terrain"
	"wheal/world"
)

var (
	flame     = assets.RGB(0xffb050)
	sporeGlow = assets.RGB(0xa870e0)
)

// furnishings are the tiles in view that hold furniture or a fixture.
type furnishings struct{ shelters, bunks, canteens, lamps, mushrooms []world.Point }

func (s *Scene) furnishingsInView() (f furnishings) {
	if s.camera.TilePixels() < 4 {
		return f
	}
	m := s.colony.Map()
	for at := range s.camera.View().Grow(offstage).Clip(m.Bounds()).Points() {
		switch m.At(at).Structure {
		case world.Shelter:
			f.shelters = append(f.shelters, at)
		case world.Bunk:
			f.bunks = append(f.bunks, at)
		case world.Canteen:
			f.canteens = append(f.canteens, at)
		}
		switch m.FixtureAt(at) {
		case world.Lamp:
			f.lamps = append(f.lamps, at)
		case world.Mushrooms:
			f.mushrooms = append(f.mushrooms, at)
		}
	}
	return f
}

// drawFurniture paints on the canvas, where the light will fall on it.
func (s *Scene) drawFurniture(f *furnishings) {
	m := s.colony.Map()
	put := func(name string, tiles ...world.Point) {
		for _, at := range tiles {
			tint := assets.Mix(sprite.Plain, terrain.Gloom, 0.4*(1-s.painter.Skyline.Daylight(at)))
			s.paint(s.batch.Frames(name).At(at.X), float64(at.X), float64(at.Y), tint)
		}
	}
	put("shelter", f.shelters...)
	for _, at := range f.lamps {
		if m.At(at).Structure != world.Ladder && !m.At(at.Above()).Solid() && s.hasFloor(at) {
			put("lamp-post", at)
		}
	}
	for _, at := range f.canteens {
		for _, dx := range [...]int{-1, 1} {
			beside := at.Add(world.Pt(dx, 0))
			if built := m.At(beside).Structure; s.hasFloor(beside) && (built == world.Nothing || built == world.Shelter) {
				put("table", beside)
			}
		}
	}
	put("bunk", f.bunks...)
	put("canteen", f.canteens...)
	put("mushrooms", f.mushrooms...)
}

// drawFlames paints what gives light, and so takes none.
func (s *Scene) drawFlames(f *furnishings) {
	put := func(name string, at world.Point, rate float64) {
		frame := s.batch.Frames(name).At(int(s.seconds*rate) + assets.Scatter(at.X, at.Y, 0))
		s.batch.Sprite(frame, s.camera.Box(world.Only(at)).Min, s.camera.Scale(), sprite.Plain)
	}
	for _, at := range f.lamps {
		put("lamp", at, 3)
		s.glow(float64(at.X)+0.5, float64(at.Y)+0.4, 1, flame, (0.12+0.3*s.darkness(at))*s.flicker(at.X+at.Y))
	}
	for _, at := range f.canteens {
		put("stove-fire", at, 6)
		s.glow(float64(at.X)+0.45, float64(at.Y)+0.65, 0.5, flame, 0.4*s.flicker(at.X))
	}
	for _, at := range f.mushrooms {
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
