package scene

import (
	"image"

	"wheal/assets"
	"wheal/game"
	"wheal/ui/internal/sprite"
	"wheal/ui/internal/terrain"
	"wheal/world"
)

// plants grow on turf, each on about one column in so many. The first that takes a column keeps it.
var plants = [...]struct {
	sprite    string
	oneIn     int
	clearance int // tiles from the depot
	room      int // tiles on each side that must have no furniture
}{
	{"tree", 9, 5, 2},
	{"gorse", 5, 3, 1},
	{"flowers", 2, 2, 0},
}

// drawScenery paints on the canvas what stands on the surface behind everything else.
func (s *Scene) drawScenery(f *furnishings) {
	if s.camera.TilePixels() < 4 {
		return
	}
	m, view := s.colony.Map(), s.camera.View().Grow(4)
	for x := view.Min.X; x <= view.Max.X; x++ {
		root := world.Pt(x, s.painter.Skyline.At(x))
		if !view.Contains(root) || m.At(root).Ground != world.Soil {
			continue
		}
		for n, plant := range plants {
			luck := assets.Scatter(x, int(s.colony.Seed()%1000), n)
			if plant.sprite == "tree" && s.colony.Has(game.Economy) {
				continue // there they are real, and can be felled
			}
			if luck%plant.oneIn == 0 && root.Span(m.Depot()) >= plant.clearance && s.unbuilt(root.Above(), plant.room) {
				s.paint(s.batch.Frames(plant.sprite).At(luck>>8), float64(x)+0.5, float64(root.Y), sprite.Plain)
				break
			}
		}
	}
	for _, at := range f.fitted[world.Tree] {
		s.paint(s.batch.Frames("tree").At(assets.Scatter(at.X, 0, 0)), float64(at.X)+0.5, float64(at.Y+1), sprite.Plain)
	}
	if x, y, ok := s.house(); ok {
		s.plume(x+15.0/assets.TileSize, y-46.0/assets.TileSize, 6, sprite.Plain)
		s.paint(s.batch.Frames("house")[0], x, y, sprite.Plain)
	}
}

func (s *Scene) unbuilt(at world.Point, room int) bool {
	for dx := -room; dx <= room; dx++ {
		if terrain.IsFurniture(s.colony.Map().At(at.Add(world.Pt(dx, 0))).Structure) {
			return false
		}
	}
	return true
}

// house returns the middle of the count house's base. A depot that is not on the surface has no house.
func (s *Scene) house() (x, y float64, ok bool) {
	depot := s.colony.Map().Depot()
	return float64(depot.X) + 0.5, float64(depot.Y + 1), depot.Y+1 == s.painter.Skyline.At(depot.X)
}

// drawGlints makes the lodes twinkle, each tile in its own time.
func (s *Scene) drawGlints() {
	const framesPerSecond, cycle = 9, 70
	if s.camera.TilePixels() < assets.TileSize {
		return
	}
	glint, m := s.batch.Frames("glint"), s.colony.Map()
	for at := range s.camera.Visible().Points() {
		if !m.At(at).Ground.IsLode() {
			continue
		}
		clock := int(s.seconds*framesPerSecond) + assets.Scatter(at.X, at.Y, 0)%cycle
		if frame := clock % cycle; frame < len(glint) {
			luck := assets.Scatter(at.X, at.Y, clock/cycle)
			within := image.Pt(3+luck%10, 3+(luck>>8)%10).Mul(int(s.camera.Scale()))
			s.batch.Sprite(glint[frame], s.camera.Box(world.Only(at)).Min.Add(within), s.camera.Scale(), sprite.Plain)
		}
	}
}
