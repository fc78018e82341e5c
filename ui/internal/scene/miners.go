package scene

import (
	"image"

	"wheal/assets"
	"wheal/npc"
	"wheal/ui/internal/sprite"
)

func (s *Scene) drawMiners(miners []*actor) {
	for _, a := range miners {
		s.drawMiner(a)
	}
	for _, a := range miners {
		if s.colony.Work().Stranded(&a.worker.Worker) {
			x, y := a.place(s.session.Blend())
			s.batch.Sprite(s.batch.Frames("badge-stranded")[0], s.camera.ToScreen(x+0.5, y-0.6), max(1, s.camera.Scale()), sprite.Plain)
		}
	}
}

func (s *Scene) drawMiner(a *actor) {
	w, scale := a.worker, s.camera.Scale()
	look, tint := s.lookOf(w), s.tintAt(w.At)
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
	if s.inBunk(w) {
		s.drawTuckedIn(a, figure)
		return
	}
	s.batch.Facing(figure, feet, scale, a.facing, tint)
	if w.Load.Count > 0 {
		at := feet.Add(image.Pt(int(float64(look.load.X*a.facing)*scale), int(float64(look.load.Y)*scale)))
		s.batch.Facing(s.heapSprite(w.Load.Kind, min(w.Load.Count, middlingHeap)), at, scale, a.facing, tint)
	}
}

// drawTuckedIn shows only a sleeper's head and shoulders, and a blanket for the rest.
func (s *Scene) drawTuckedIn(a *actor, figure assets.Sprite) {
	const showing = 9 // pixels of art
	at, tint := a.worker.At, s.tintAt(a.worker.At)
	figure.Source.Max.X = figure.Source.Min.X + showing
	s.batch.Sprite(figure, s.within(at, 9, 10), s.camera.Scale(), tint)
	s.batch.Sprite(s.batch.Frames("blanket").At(looks[npc.Sleeping].frame(a, s.seconds)), s.within(at, 0, 0), s.camera.Scale(), tint)
}
