package scene

import (
	"image"
	"math"

	"wheal/assets"
	"wheal/ui/internal/sprite"
	"wheal/world"
)

// plants grow on turf, each on about one column in so many. The first that takes a column keeps it.
var plants = [...]struct {
	sprite    string
	oneIn     int
	clearance int // tiles from the depot
}{
	{"tree", 9, 5},
	{"gorse", 5, 3},
	{"flowers", 2, 2},
}

// drawScenery paints what stands on the surface and plays no part in the game.
func (s *Scene) drawScenery() {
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
			if luck%plant.oneIn == 0 && root.Span(m.Depot()) >= plant.clearance {
				at := s.camera.ToScreen(float64(x)+0.5, float64(root.Y))
				s.batch.Sprite(s.batch.Frames(plant.sprite).At(luck>>8), at, s.camera.Scale(), sprite.Plain)
				break
			}
		}
	}
	if depot := m.Depot(); view.Contains(depot) && depot.Y+1 == s.painter.Skyline.At(depot.X) {
		s.drawHouse(s.camera.ToScreen(float64(depot.X)+0.5, float64(depot.Y+1)))
	}
}

func (s *Scene) drawHouse(base image.Point) {
	const puffs = 7
	scale := s.camera.Scale()
	for n := range puffs {
		_, age := math.Modf(s.seconds/6 + float64(n)/puffs)
		x, y := 15+age*age*26+2*math.Sin(age*9+float64(n)), -46-age*30
		at := base.Add(image.Pt(int(x*scale), int(y*scale)))
		s.batch.Sprite(s.batch.Frames("puff").At(int(age*2.4+0.6)), at, scale, assets.Fade(sprite.Plain, 0.8*(1-age)))
	}
	s.batch.Sprite(s.batch.Frames("house")[0], base, scale, sprite.Plain)
}

// drawGlints makes the lodes twinkle, each tile in its own time.
func (s *Scene) drawGlints() {
	const framesPerSecond, cycle = 9, 70
	if s.camera.TilePixels() < assets.TileSize {
		return
	}
	glint, m := s.batch.Frames("glint"), s.colony.Map()
	for at := range s.camera.Visible().Points() {
		if m.At(at).Ground != world.Lode {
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
