package scene

import (
	"image"

	"wheal/assets"
	"wheal/world"
	"wheal/world/light"
)

// faintestLamplight is how bright the edge of a pool is drawn. It is well above nothing, because
// the edge is where knockers stop.
const faintestLamplight = 0.3

// floodLamps starts the light off with the colony's own lamplight, smoothed between the middles of tiles.
func (s *Scene) floodLamps() {
	l, tiles := &s.light, s.lampsOn(s.canvas.view.Grow(1))
	for at := range world.Between(world.Point{}, tiles.Bounds().Max.Sub(world.Pt(1, 1))).Points() {
		corners := [4]float32{tiles.At(at), tiles.At(at.Add(world.Pt(1, 0))), tiles.At(at.Below()), tiles.At(at.Add(world.Pt(1, 1)))}
		if corners == [4]float32{} {
			continue
		}
		first := image.Point(at).Mul(cellsPerTile).Sub(image.Pt(cellsPerTile-cellsPerTile/2, cellsPerTile-cellsPerTile/2))
		for n := range cellsPerTile * cellsPerTile {
			if cell := first.Add(image.Pt(n%cellsPerTile, n/cellsPerTile)); cell.In(image.Rectangle{Max: l.size}) {
				across, down := float32(n%cellsPerTile)/cellsPerTile, float32(n/cellsPerTile)/cellsPerTile
				upper, lower := corners[0]+(corners[1]-corners[0])*across, corners[2]+(corners[3]-corners[2])*across
				l.level[cell.Y*l.size.X+cell.X] = upper + (lower-upper)*down
			}
		}
	}
}

// lampsOn gives rock a share of the light beside it, so that a lit level has a lit roof and floor.
func (s *Scene) lampsOn(area world.Rect) world.Grid[float32] {
	const rockShare = 0.55
	m, tiles := s.colony.Map(), world.NewGrid[float32](area.Width(), area.Height())
	for at := range area.Clip(m.Bounds()).Points() {
		lamplight := s.colony.Lamplight(at)
		if lamplight == 0 {
			continue
		}
		near := float64(lamplight) / light.Full
		level := float32(s.darkness(at) * (faintestLamplight + (1-faintestLamplight)*near*near))
		*tiles.Ref(at.Sub(area.Min)) = level
		for beside := range world.Only(at).Grow(1).Clip(area).Points() {
			if rock := tiles.Ref(beside.Sub(area.Min)); m.At(beside).Solid() {
				*rock = max(*rock, rockShare*level)
			}
		}
	}
	return tiles
}

// OutlineLamplight adds a line around the open tiles in view that lamps keep knockers off.
func (s *Scene) OutlineLamplight() {
	if s.afar() {
		return
	}
	safe := func(at world.Point) bool { return !s.colony.Map().At(at).Solid() && s.colony.Lamplight(at) > 0 }
	for at := range s.camera.Visible().Points() {
		if safe(at) && at.Y >= s.painter.Skyline.At(at.X) {
			s.Border(at, assets.Fade(flame, 0.8), safe)
		}
	}
}
