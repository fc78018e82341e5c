package scene

import (
	"cmp"
	"image"
	"image/color"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"wheal/assets"
	"wheal/ui/internal/sprite"
	"wheal/world"
)

const blockSide, blocksPerFrame = 64, 8

var farMiner = assets.RGB(0xffe080)

// An overview is the orders and zones as they are seen from afar: one pixel to a tile, of which a
// frame brings up to date only the blocks in view that have waited longest.
type overview struct {
	texture   *ebiten.Image // nil until it is first needed
	refreshed world.Grid[int]
	round     int
	block     *image.RGBA
	stranded  world.Grid[[]world.Point] // by block, the tiles of the miners who are
}

func (s *Scene) drawOverview(screen *ebiten.Image, frames int) {
	o, bounds := &s.overview, s.colony.Map().Bounds()
	all := squaresOf(bounds, blockSide)
	if o.texture == nil {
		room := image.Rect(0, 0, all.Width()*blockSide, all.Height()*blockSide)
		o.texture = ebiten.NewImageWithOptions(room, &ebiten.NewImageOptions{Unmanaged: true})
		o.stranded = world.NewGrid[[]world.Point](all.Width(), all.Height())
		o.refreshed, o.block = world.NewGrid[int](all.Width(), all.Height()), image.NewRGBA(image.Rect(0, 0, blockSide, blockSide))
	}
	o.round++
	blocks := slices.Collect(squaresOf(s.camera.View(), blockSide).Clip(all).Points())
	slices.SortStableFunc(blocks, func(a, b world.Point) int { return cmp.Compare(o.refreshed.At(a), o.refreshed.At(b)) })
	for _, block := range blocks[:min(len(blocks), frames*blocksPerFrame)] {
		area := square(block, blockSide)
		s.survey(o.block, area.Clip(bounds))
		o.texture.SubImage(o.block.Rect.Add(image.Point(area.Min))).(*ebiten.Image).WritePixels(o.block.Pix)
		*o.refreshed.Ref(block), *o.stranded.Ref(block) = o.round, s.strandedIn(area)
	}
	options, origin := &ebiten.DrawImageOptions{}, s.camera.Origin()
	options.GeoM.Scale(float64(s.camera.TilePixels()), float64(s.camera.TilePixels()))
	options.GeoM.Translate(float64(origin.X), float64(origin.Y))
	screen.DrawImage(o.texture, options)

	s.drawDots()
	for _, block := range blocks {
		for _, at := range o.stranded.At(block) {
			s.batch.Sprite(s.batch.Frames("badge-stranded")[0], s.camera.Centre(at), 1, sprite.Plain)
		}
	}
}

// drawDots shows each miner on his tile, since from here a tile is only a few pixels.
func (s *Scene) drawDots() {
	origin, side := s.camera.Origin(), s.camera.TilePixels()
	dot := image.Rect(0, 0, max(side, 2), max(side, 2)).Add(origin)
	for w := range s.minersIn(s.camera.View()) {
		s.batch.Fill(dot.Add(image.Point(w.At).Mul(side)), farMiner)
	}
}

func (s *Scene) strandedIn(area world.Rect) (tiles []world.Point) {
	for w := range s.minersIn(area) {
		if s.colony.Work().Stranded(&w.Worker) {
			tiles = append(tiles, w.At)
		}
	}
	return tiles
}

func (s *Scene) survey(block *image.RGBA, area world.Rect) {
	clear(block.Pix)
	work := s.colony.Work()
	put := func(at world.Point, colour color.RGBA) {
		block.SetRGBA(at.X-area.Min.X, at.Y-area.Min.Y, assets.Fade(colour, farStrength))
	}
	for at := range area.Points() {
		if work.KeptOut(at) {
			put(at, wrecking)
		}
	}
	for pile := range work.PilesIn(area) {
		put(pile.At, StockpileColour)
	}
	for order := range work.OrdersIn(area) {
		if _, crafted := order.Do.Recipe(); !crafted {
			put(order.At, s.orderColour(order))
		}
	}
}
