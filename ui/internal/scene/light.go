package scene

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"wheal/assets"
	"wheal/game"
	"wheal/npc"
	"wheal/world"
)

const (
	cellsPerTile = 3
	lightReach   = 6 * cellsPerTile
	rockClarity  = 0.4 // the share of light that passes one cell of rock
	mostCandles  = 400
)

// A lightMap is how brightly flames light the view, at a few cells to the tile.
type lightMap struct {
	size    image.Point
	level   []float32
	pixels  []byte
	texture *ebiten.Image
}

// candlePasses lay light on the ground: a little glow, and then a gain on the colour that is there.
// Neither touches the canvas where it is clear, so the sky is never lit.
var candlePasses = [...]struct {
	by      ebiten.BlendFactor
	r, g, b float32
}{
	{ebiten.BlendFactorDestinationAlpha, 0.17, 0.105, 0.02},
	{ebiten.BlendFactorDestinationColor, 1, 0.75, 0.3},
}

// shine lights the ground with the lamps, the stoves and the miners' candles.
func (s *Scene) shine(ground *ebiten.Image, miners []*actor, f *furnishings) {
	if s.afar() {
		return
	}
	l, view := &s.light, s.canvas.view
	l.size = image.Pt(view.Width(), view.Height()).Mul(cellsPerTile)
	l.level = append(l.level[:0], make([]float32, l.size.X*l.size.Y)...)
	if len(f.fitted[world.Lamp]) > 0 {
		s.floodLamps()
	}
	lit := 0
	burn := func(at world.Point, x, y, strength float64) {
		if dark := s.darkness(at); dark > 0 && lit < mostCandles {
			l.cast(s.colony.Map(), view.Min, x, y, dark*strength)
			lit++
		}
	}
	for _, at := range f.built[world.Canteen] {
		burn(at, float64(at.X)+0.5, float64(at.Y)+0.6, 0.7*s.flicker(at.X))
	}
	if x, y, ok := s.house(); ok && view.Grow(offstage).Contains(s.colony.Map().Depot()) {
		burn(s.colony.Map().Depot(), x+0.9, y-0.7, 0.55)
	}
	for _, a := range miners {
		x, y := a.place(s.session.Blend())
		switch strength := s.candlePower() * s.flicker(a.worker.ID); {
		case a.worker.Pose() == npc.Sleeping:
		case s.camera.Scale() < 1: // too far off for shadows; the glow waits in the batch until the ground is shown
			s.glow(x, y, 2, flame, 0.35*strength*s.darkness(a.worker.At))
		default:
			burn(a.worker.At, x, y-0.1, strength)
		}
	}
	if lit+len(f.fitted[world.Lamp]) > 0 {
		l.lay(ground, float64(assets.TileSize/s.canvas.stride)/cellsPerTile)
	}
}

// candlePower is low where there are knockers, so that a candle is not mistaken for safety.
func (s *Scene) candlePower() float64 {
	if s.colony.Has(game.Creatures) {
		return 0.45
	}
	return 0.8
}

func (l *lightMap) lay(ground *ebiten.Image, cellPixels float64) {
	l.pixels = l.pixels[:0]
	for _, level := range l.level {
		grey := byte(level * 255)
		l.pixels = append(l.pixels, grey, grey, grey, 255)
	}
	texture := scratch(&l.texture, l.size)
	texture.WritePixels(l.pixels)
	for _, pass := range candlePasses {
		options := &ebiten.DrawImageOptions{Filter: ebiten.FilterLinear, Blend: ebiten.Blend{
			BlendFactorSourceRGB: pass.by, BlendFactorDestinationRGB: ebiten.BlendFactorOne,
			BlendFactorSourceAlpha: ebiten.BlendFactorZero, BlendFactorDestinationAlpha: ebiten.BlendFactorOne,
		}}
		options.GeoM.Scale(cellPixels, cellPixels)
		options.ColorScale.Scale(pass.r, pass.g, pass.b, 1)
		ground.DrawImage(texture, options)
	}
}
