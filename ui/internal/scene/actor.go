package scene

import (
	"cmp"
	"image"
	"iter"
	"slices"

	"wheal/npc"
	"wheal/world"
)

// offstage is how many tiles beyond the screen a body is still followed, for the sake of its light.
const offstage = lightReach / cellsPerTile

// An actor is what the picture remembers of a miner from tick to tick.
type actor struct {
	track
	worker *npc.Worker
	aside  float64 // tiles from the true place, so that miners who keep still do not hide each other
}

func (a *actor) place(blend float64) (x, y float64) {
	x, y = a.track.place(blend)
	return x + a.aside, y
}

func (a *actor) working() bool {
	pose := a.worker.Pose()
	return a.worker.Job != nil && (pose == npc.Digging || pose == npc.Hammering || pose == npc.Chopping || pose == npc.Crafting)
}

// followMiners notes where the miners in view have got to, and forgets the rest.
func (s *Scene) followMiners() {
	stage := s.camera.View().Grow(offstage)
	for id, a := range s.actors {
		if s.afar() || s.colony.Worker(id) != a.worker || !stage.Contains(a.worker.At) {
			delete(s.actors, id)
			continue
		}
		a.moveTo(a.worker.Position())
		if done, _ := a.worker.Progress(); a.working() && done%swingTicks == strikeTick {
			s.strike(a)
		}
	}
	s.arrange(s.minersInView())
}

// minersInView returns them by id. From afar there are none, as miners are then only dots.
func (s *Scene) minersInView() (miners []*actor) {
	if s.afar() {
		return nil
	}
	for w := range s.minersIn(s.camera.View().Grow(offstage)) {
		miners = append(miners, s.actorOf(w))
	}
	slices.SortFunc(miners, func(a, b *actor) int { return cmp.Compare(a.worker.ID, b.worker.ID) })
	return miners
}

// minersIn first catches up with any commands since the last tick, which may have hired or moved someone.
func (s *Scene) minersIn(area world.Rect) iter.Seq[*npc.Worker] {
	if s.edits != s.session.Edits() {
		s.edits = s.session.Edits()
		s.roll.follow(s.colony.Workers(), s.colony.Events())
		s.followForeman()
	}
	return s.roll.in(area)
}

func (s *Scene) actorOf(w *npc.Worker) *actor {
	a := s.actors[w.ID]
	if a == nil {
		a = &actor{worker: w, track: newTrack(w.Position(), w.ID)}
		s.actors[w.ID] = a
	}
	return a
}

// Locate returns the pixel at which the middle of a miner is drawn.
func (s *Scene) Locate(w *npc.Worker) image.Point {
	if s.afar() {
		return s.camera.Centre(w.At)
	}
	return s.camera.ToScreen(s.actorOf(w).place(s.session.Blend()))
}

// MinerAt returns the id of the miner who is drawn nearest to a pixel, or 0 if none is on it.
func (s *Scene) MinerAt(pixel image.Point) (id int) {
	nearest := s.newPick(pixel)
	for w := range s.minersIn(s.tilesAbout(pixel)) {
		nearest.consider(w.ID, s.Locate(w))
	}
	return nearest.id
}

// tilesAbout returns the tiles from which a body might be drawn on a pixel.
func (s *Scene) tilesAbout(pixel image.Point) world.Rect {
	return world.Only(s.camera.TileAt(pixel)).Grow(2 + 6/s.camera.TilePixels())
}
