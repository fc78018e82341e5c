package scene

import (
	"wheal/ui/internal/sprite"
	"wheal/workmgr"
	"wheal/world"
)

// drawCracks shows how far each piece of work has got: rock splits, and a structure rises.
func (s *Scene) drawCracks(miners []*actor) {
	cracks := s.batch.Frames("cracks")
	for _, a := range miners {
		done, total := a.worker.Progress()
		if !a.working() || done == 0 || done >= total {
			continue
		}
		at := a.worker.Job.At
		corner := s.camera.Box(world.Only(at)).Min
		order, tile := s.colony.Work().OrderAt(at), s.colony.Map().At(at)
		if order == nil || order.Do == workmgr.Lamp && !tile.Solid() {
			continue
		}
		if tile != (world.Tile{}) {
			s.batch.Sprite(cracks[done*len(cracks)/total], corner, s.camera.Scale(), sprite.Plain)
		} else if order.Do.Structure() != world.Nothing {
			rising := s.batch.Frames(order.Do.Structure().Tile().String())[0]
			unbuilt := rising.Source.Dy() * (total - done) / total
			rising.Source.Min.Y, rising.Offset.Y = rising.Source.Min.Y+unbuilt, rising.Offset.Y+unbuilt
			s.batch.Sprite(rising, corner, s.camera.Scale(), sprite.Plain)
		}
	}
}
