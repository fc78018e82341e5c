package scene

import (
	"wheal/assets"
	"wheal/npc"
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
		switch {
		case order == nil || a.worker.Pose() == npc.Crafting:
		case tile.Solid() || tile.Built() && (order.Do == workmgr.Dismantle || order.Do.Structure() != world.Nothing):
			s.batch.Sprite(cracks[done*len(cracks)/total], corner, s.camera.Scale(), sprite.Plain)
		case order.Do.Structure() != world.Nothing:
			rising := s.underRoof(s.batch.Frames(assets.Name("", order.Do.Structure().Tile()))[0], at)
			s.batch.Sprite(withoutTop(rising, rising.Source.Dy()*(total-done)/total), corner, s.camera.Scale(), s.tintAt(at))
		}
	}
}
