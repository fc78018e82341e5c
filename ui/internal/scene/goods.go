package scene

import (
	"wheal/assets"
	"wheal/ui/internal/sprite"
	"wheal/ui/internal/terrain"
	"wheal/world"
)

// The counts at which a heap is drawn larger.
const middlingHeap, largeHeap = 2, 6

// StockpileColour marks the tiles of stockpiles.
var StockpileColour = assets.RGB(0x9ad070)

func (s *Scene) heapSprite(kind world.Item, count int) assets.Sprite {
	size := 0
	for _, least := range [...]int{middlingHeap, largeHeap} {
		if count >= least {
			size++
		}
	}
	return s.batch.Frames(assets.Name("heap-", kind)).At(size)
}

func (s *Scene) drawHeaps() {
	depot := s.colony.Map().Depot()
	for heap := range s.colony.Work().HeapsIn(s.camera.Visible()) {
		if heap.Place == world.Carried || heap.Place == world.Stored && heap.At == depot {
			continue
		}
		// Kinds lie side by side, and never quite in the same spot from tile to tile.
		x := 0.3 + 0.2*float64((int(heap.Kind)+assets.Scatter(heap.At.X, heap.At.Y, 0))%3)
		y := 1.0
		if heap.Place == world.Stored {
			y -= 2.0 / assets.TileSize // on the pallet
		}
		tint := assets.Mix(s.tintAt(heap.At), terrain.Gloom, 0.2*(1-s.painter.Skyline.Daylight(heap.At)))
		at := s.camera.ToScreen(float64(heap.At.X)+x, float64(heap.At.Y)+y)
		s.batch.Sprite(s.heapSprite(heap.Kind, heap.Count), at, s.camera.Scale(), tint)
	}
}

func (s *Scene) drawStockpiles() {
	work := s.colony.Work()
	for pile := range work.PilesIn(s.camera.Visible()) {
		box := s.camera.Box(world.Only(pile.At))
		s.backing(pile.At)
		s.batch.Fill(box, assets.Fade(StockpileColour, 0.1))
		s.Border(pile.At, assets.Fade(StockpileColour, 0.7), func(p world.Point) bool { return work.PileAt(p) != nil })
		if s.colony.Map().At(pile.At.Below()).HoldsItems() {
			s.batch.Sprite(s.batch.Frames("pallet")[0], box.Min, s.camera.Scale(), sprite.Plain)
		}
	}
}
