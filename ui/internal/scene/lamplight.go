package scene

import (
	"math"

	"wheal/assets"
	"wheal/world"
	"wheal/world/light"
)

// faintestLamplight is how bright the edge of a pool is drawn. It is well above nothing, because
// the edge is where knockers stop.
const faintestLamplight = 0.42

// floodLamps starts the light off with the colony's own lamplight, smoothed between tiles.
func (s *Scene) floodLamps() {
	l, area := &s.light, s.canvas.view.Grow(1)
	tiles := world.NewGrid[float32](area.Width(), area.Height())
	for at := range area.Points() {
		*tiles.Ref(at.Sub(area.Min)) = float32(s.lampOn(at) * s.darkness(at))
	}
	between := func(cell int) (tile int, share float32) {
		whole, rest := math.Modf((float64(cell)+0.5)/cellsPerTile + 0.5)
		return int(whole), float32(rest)
	}
	for cellY := range l.size.Y {
		y, down := between(cellY)
		for cellX := range l.size.X {
			x, across := between(cellX)
			row := func(y int) float32 { return tiles.At(world.Pt(x, y))*(1-across) + tiles.At(world.Pt(x+1, y))*across }
			l.level[cellY*l.size.X+cellX] = row(y)*(1-down) + row(y+1)*down
		}
	}
}

// lampOn gives rock a share of the light beside it, so that a lit level has a lit roof and floor.
func (s *Scene) lampOn(at world.Point) float64 {
	m, level, share := s.colony.Map(), 0, 1.0
	if !m.At(at).Solid() {
		level = s.colony.Lamplight(at)
	} else {
		for beside := range world.Only(at).Grow(1).Points() {
			if !m.At(beside).Solid() {
				level, share = max(level, s.colony.Lamplight(beside)), 0.55
			}
		}
	}
	if level == 0 {
		return 0
	}
	return share * (faintestLamplight + (1-faintestLamplight)*float64(level)/light.Full)
}

// OutlineLamplight adds a line around the open tiles in view that lamps keep knockers off.
func (s *Scene) OutlineLamplight() {
	if s.camera.TilePixels() < closeUp {
		return
	}
	safe := func(at world.Point) bool { return !s.colony.Map().At(at).Solid() && s.colony.Lamplight(at) > 0 }
	for at := range s.camera.Visible().Points() {
		if safe(at) && at.Y >= s.painter.Skyline.At(at.X) {
			s.Border(at, assets.Fade(flame, 0.8), safe)
		}
	}
}
