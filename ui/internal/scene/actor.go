package scene

import (
	"image"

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
		if s.colony.Worker(id) != a.worker || !stage.Contains(a.worker.At) {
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

func (s *Scene) minersInView() (miners []*actor) {
	stage := s.camera.View().Grow(offstage)
	for _, w := range s.colony.Workers() {
		if stage.Contains(w.At) {
			miners = append(miners, s.actorOf(w))
		}
	}
	return miners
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
	return s.camera.ToScreen(s.actorOf(w).place(s.session.Blend()))
}

// MinerAt returns the id of the miner who is drawn nearest to a pixel, or 0 if none is on it.
func (s *Scene) MinerAt(pixel image.Point) (id int) {
	nearest, near := s.newPick(pixel), s.tilesAbout(pixel)
	for _, w := range s.colony.Workers() {
		if near.Contains(w.At) {
			nearest.consider(w.ID, s.Locate(w))
		}
	}
	return nearest.id
}

// tilesAbout returns the tiles from which a body might be drawn on a pixel.
func (s *Scene) tilesAbout(pixel image.Point) world.Rect {
	return world.Only(s.camera.TileAt(pixel)).Grow(2 + 6/s.camera.TilePixels())
}
