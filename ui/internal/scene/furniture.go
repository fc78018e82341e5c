package scene

import (
	"image/color"

	"wheal/assets"
	"wheal/ui/internal/sprite"
	"wheal/ui/internal/terrain"
	"wheal/world"
)

// furnishings are the tiles in view that hold something which the terrain does not paint.
type furnishings struct {
	built  map[world.Structure][]world.Point
	fitted map[world.Fixture][]world.Point
}

func (s *Scene) furnishingsInView() *furnishings {
	f := &furnishings{map[world.Structure][]world.Point{}, map[world.Fixture][]world.Point{}}
	if s.camera.TilePixels() < 4 {
		return f
	}
	m := s.colony.Map()
	for at := range s.camera.View().Grow(offstage).Clip(m.Bounds()).Points() {
		if built := m.At(at).Structure; terrain.IsFurniture(built) || built == world.Rod {
			f.built[built] = append(f.built[built], at)
		}
		if fitted := m.FixtureAt(at); fitted != world.NoFixture {
			f.fitted[fitted] = append(f.fitted[fitted], at)
		}
	}
	return f
}

// drawFurniture paints on the canvas, where the light will fall on it.
func (s *Scene) drawFurniture(f *furnishings, miners []*actor) {
	m := s.colony.Map()
	put := func(name string, tiles ...world.Point) {
		for _, at := range tiles {
			s.place(s.batch.Frames(name).At(at.X), at)
		}
	}
	s.drawWorks(f, miners)
	put("shelter", f.built[world.Shelter]...)
	for _, at := range f.fitted[world.Prop] {
		s.drawProp(at)
	}
	for _, at := range f.fitted[world.Lamp] {
		s.drawLampMount(at)
	}
	for _, at := range f.built[world.Canteen] {
		for _, dx := range [...]int{-1, 1} {
			beside := at.Add(world.Pt(dx, 0))
			if built := m.At(beside).Structure; s.hasFloor(beside) && (built == world.Nothing || built == world.Shelter) {
				put("table", beside)
			}
		}
	}
	put("bunk", f.built[world.Bunk]...)
	put("canteen", f.built[world.Canteen]...)
	put("mushrooms", f.fitted[world.Mushrooms]...)
	put("sapling", f.fitted[world.Sapling]...)
}

// place paints a sprite that is anchored on a tile's corner.
func (s *Scene) place(frame assets.Sprite, at world.Point) {
	s.paint(s.underRoof(frame, at), float64(at.X), float64(at.Y), s.gloomAt(at))
}

func (s *Scene) gloomAt(at world.Point) color.RGBA {
	return assets.Mix(sprite.Plain, terrain.Gloom, 0.4*(1-s.painter.Skyline.Daylight(at)))
}

// underRoof cuts off as much of a tall sprite as would stand in the rock over its tile.
func (s *Scene) underRoof(frame assets.Sprite, at world.Point) assets.Sprite {
	for up := 0; up*assets.TileSize < -frame.Offset.Y; up++ {
		if above := at.Sub(world.Pt(0, up+1)); above.Y >= 0 && s.colony.Map().At(above).Solid() {
			return withoutTop(frame, -frame.Offset.Y-up*assets.TileSize)
		}
	}
	return frame
}

func withoutTop(frame assets.Sprite, rows int) assets.Sprite {
	rows = min(rows, frame.Source.Dy())
	frame.Source.Min.Y, frame.Offset.Y = frame.Source.Min.Y+rows, frame.Offset.Y+rows
	return frame
}
