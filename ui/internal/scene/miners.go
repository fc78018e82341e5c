package scene

import (
	"image"

	"wheal/assets"
	"wheal/npc"
	"wheal/ui/internal/sprite"
	"wheal/world"
)

// A blow takes swingTicks, and lands on strikeTick.
const swingTicks, strikeTick = 15, 8

// swingFrames gives the frame for each tick of a blow: a slow wind-up and a quick fall.
var swingFrames = [swingTicks]int{1, 1, 0, 0, 0, 0, 0, 1, 2, 2, 2, 3, 3, 3, 3}

// pickFor is the swing for a tile above, level with, and below the miner.
var pickFor = [3]string{"pick-up", "pick", "pick-down"}

// A look is how a pose is drawn.
type look struct {
	animation, laden string
	frame            func(a *actor, seconds float64) int
	load             image.Point // where the base of the load goes, from the feet
}

var (
	inArms = image.Pt(6, -4)
	onBack = image.Pt(0, -4)
	laidBy = image.Pt(-8, 0)
)

var looks = map[npc.Pose]look{
	npc.Standing:  {"stand", "hold", byClock(1.3), inArms},
	npc.Walking:   {"walk", "carry", byTravel(3.5), inArms},
	npc.Climbing:  {"climb", "climb", byTravel(3), onBack},
	npc.Digging:   {"pick", "pick", bySwing, laidBy},
	npc.Hammering: {"hammer", "hammer", bySwing, laidBy},
	npc.Falling:   {"fall", "fall", byTravel(1), inArms},
}

func byClock(rate float64) func(*actor, float64) int {
	return func(a *actor, seconds float64) int { return int(seconds*rate + 2*assets.Chance(a.worker.ID, 0, 0)) }
}

func byTravel(framesPerTile float64) func(*actor, float64) int {
	return func(a *actor, _ float64) int { return int(a.travelled * framesPerTile) }
}

func bySwing(a *actor, _ float64) int {
	done, _ := a.worker.Progress()
	return swingFrames[done%swingTicks]
}

func (s *Scene) drawMiners(miners []*actor) {
	for _, a := range miners {
		if s.camera.TilePixels() < closeUp {
			s.batch.Dot(s.Locate(a.worker), max(3, s.camera.TilePixels()), assets.RGB(0xffe080))
		} else {
			s.drawMiner(a)
		}
	}
	for _, id := range s.colony.Stranded() {
		if a := s.actors[id]; a != nil {
			x, y := a.place(s.session.Blend())
			s.batch.Sprite(s.batch.Frames("badge-stranded")[0], s.camera.ToScreen(x+0.5, y-0.6), max(1, s.camera.Scale()), sprite.Plain)
		}
	}
}

func (s *Scene) drawMiner(a *actor) {
	w, scale := a.worker, s.camera.Scale()
	look, ok := looks[w.Pose()]
	if !ok {
		look = looks[npc.Standing]
	}
	animation := look.animation
	if w.Load.Count > 0 {
		animation = look.laden
	}
	if w.Pose() == npc.Digging && w.Job != nil {
		animation = pickFor[1+min(max(w.Job.At.Y-w.At.Y, -1), 1)]
	}
	x, y := a.place(s.session.Blend())
	feet := s.camera.ToScreen(x, y+0.5)
	figure := s.batch.Frames(assets.MinerName(animation, w.ID)).At(look.frame(a, s.seconds))
	s.batch.Facing(figure, feet, scale, a.facing, sprite.Plain)
	if w.Load.Count > 0 {
		at := feet.Add(image.Pt(int(float64(look.load.X*a.facing)*scale), int(float64(look.load.Y)*scale)))
		s.batch.Facing(s.heapSprite(w.Load.Kind, min(w.Load.Count, middlingHeap)), at, scale, a.facing, sprite.Plain)
	}
}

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
		if s.colony.Map().At(at) != (world.Tile{}) {
			s.batch.Sprite(cracks[done*len(cracks)/total], corner, s.camera.Scale(), sprite.Plain)
		} else if order := s.colony.Work().OrderAt(at); order != nil && order.Do.Structure() != world.Nothing {
			rising := s.batch.Frames(order.Do.Structure().Tile().String())[0]
			unbuilt := rising.Source.Dy() * (total - done) / total
			rising.Source.Min.Y, rising.Offset.Y = rising.Source.Min.Y+unbuilt, rising.Offset.Y+unbuilt
			s.batch.Sprite(rising, corner, s.camera.Scale(), sprite.Plain)
		}
	}
}
