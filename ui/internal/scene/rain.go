package scene

import (
	"image"
	"math"
	"sort"

	"wheal/assets"
	"wheal/world"
)

var raindrop = assets.RGB(0xc4dcf0)

// rainStop returns the height, in tiles, at which the rain on a column lands.
func (s *Scene) rainStop(x int) float64 {
	const thatch = 13.0 / assets.TileSize
	m := s.colony.Map()
	if x < 0 || x >= m.Width() {
		return float64(s.painter.Skyline.At(x))
	}
	y := sort.Search(m.Height(), func(y int) bool { return !s.colony.Exposed(world.Pt(x, y)) })
	for dx := -1; dx <= 1; dx++ {
		if m.At(world.Pt(x+dx, y)).Structure == world.Shelter && !m.At(world.Pt(x, y)).Solid() {
			return float64(y) - thatch
		}
	}
	return float64(y)
}

// drawRain slides a fixed pattern of drops down the screen, so it keeps no state and costs what is seen.
func (s *Scene) drawRain() {
	const speed, slant, length = 17, 0.22, 0.45 // tiles a second, tiles across to one down, tiles
	if s.overcast < 0.3 || s.afar() {
		return
	}
	view, strength := s.camera.View().Grow(1), (s.overcast-0.3)/0.7
	stops := make([]float64, view.Width())
	for n := range stops {
		stops[n] = s.rainStop(view.Min.X + n)
		s.drawSplash(view.Min.X+n, stops[n], strength)
	}
	wholeY, fallen := math.Modf(s.seconds * speed)
	wholeX, blown := math.Modf(s.seconds * speed * slant)
	width := max(1, int(s.camera.Scale()*0.6))
	for at := range view.Points() {
		drop := at.Sub(world.Pt(int(wholeX), int(wholeY)))
		x, y := float64(at.X)+blown+assets.Chance(drop.X, drop.Y, 1), float64(at.Y)+fallen+assets.Chance(drop.X, drop.Y, 2)
		column := int(math.Floor(x)) - view.Min.X
		if luck := assets.Chance(drop.X, drop.Y, 3); luck < strength && column < len(stops) && y < stops[column] {
			s.batch.Line(s.camera.ToScreen(x-slant*length, y-length), s.camera.ToScreen(x, y), width, assets.Fade(raindrop, 0.2+0.4*luck))
		}
	}
}

func (s *Scene) drawSplash(x int, y, strength float64) {
	const framesPerSecond, cycle = 14, 5
	frames := s.batch.Frames("splash")
	clock := int(s.seconds*framesPerSecond) + assets.Scatter(x, 0, 4)%cycle
	if frame := clock % cycle; frame < len(frames) {
		at := s.camera.ToScreen(float64(x)+0.15+0.7*assets.Chance(x, clock/cycle, 5), y).Sub(image.Pt(0, int(s.camera.Scale())))
		s.batch.Sprite(frames[frame], at, s.camera.Scale(), assets.Fade(raindrop, 0.8*strength))
	}
}
