package scene

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"wheal/assets"
	"wheal/game"
	"wheal/world"
)

// fogColour lies over ground that nobody has seen.
var fogColour = assets.Fade(assets.RGB(0x12111f), 0.6)

type fog struct {
	pixels  []byte
	texture *ebiten.Image
}

// drawFog has one pixel for each tile, or for each few from afar, and smoothing softens its edge.
func (s *Scene) drawFog(ground *ebiten.Image) {
	if !s.colony.Has(game.Economy) {
		return
	}
	m, step := s.colony.Map(), max(1, 4/s.camera.TilePixels())
	area, f := s.canvas.view.Grow(step), &s.fog
	size := image.Pt(area.Width()/step+1, area.Height()/step+1)
	f.pixels = append(f.pixels[:0], make([]byte, 4*size.X*size.Y)...)
	for y := range size.Y {
		for x := range size.X {
			at := area.Min.Add(world.Pt(x*step, y*step))
			if nearest := world.Pt(min(max(at.X, 0), m.Width()-1), min(max(at.Y, 0), m.Height()-1)); at.Y >= 0 && !s.colony.Seen(nearest) {
				copy(f.pixels[4*(y*size.X+x):], []byte{fogColour.R, fogColour.G, fogColour.B, fogColour.A})
			}
		}
	}
	texture := scratch(&f.texture, size)
	texture.WritePixels(f.pixels)
	options, side := &ebiten.DrawImageOptions{Filter: ebiten.FilterLinear, Blend: ebiten.BlendSourceAtop}, float64(step*assets.TileSize/s.canvas.stride)
	options.GeoM.Translate(-1, -1)
	options.GeoM.Scale(side, side)
	ground.DrawImage(texture, options)
}
