package scene

import (
	"image"
	"math"

	"wheal/npc"
	"wheal/world"
	"wheal/world/fixed"
)

// offstage is how many tiles beyond the screen a miner is still followed, for the sake of the candle.
const offstage = lightReach / cellsPerTile

// An actor is what the picture remembers of a miner from tick to tick.
type actor struct {
	worker    *npc.Worker
	was, now  fixed.Vec
	facing    int     // 1 is right, -1 left
	travelled float64 // tiles; it drives the legs, so that feet never slide
	aside     float64 // tiles from the true place, so that miners at one face do not hide each other
}

// place returns the middle of the miner, in tiles, a share of the way through the last tick.
func (a *actor) place(blend float64) (x, y float64) {
	step := a.now.Sub(a.was)
	return a.aside + a.was.X.Float() + step.X.Float()*blend, a.was.Y.Float() + step.Y.Float()*blend
}

func (a *actor) working() bool {
	pose := a.worker.Pose()
	return a.worker.Job != nil && (pose == npc.Digging || pose == npc.Hammering)
}

func (a *actor) follow() {
	const (
		turningSpeed = fixed.One / 50 // any slower is only jostling
		elbowRoom    = 0.16
	)
	a.was, a.now = a.now, a.worker.Position()
	step := a.now.Sub(a.was)
	a.travelled += step.Len().Float()
	wanted := 0.0
	if a.working() {
		wanted = -elbowRoom * float64(a.facing*(a.worker.ID%3))
	}
	a.aside += (wanted - a.aside) / 5
	switch {
	case a.working() && a.worker.Job.At.X != a.worker.At.X:
		a.facing = min(max(a.worker.Job.At.X-a.worker.At.X, -1), 1)
	case step.X > turningSpeed:
		a.facing = 1
	case step.X < -turningSpeed:
		a.facing = -1
	}
}

// followMiners notes where the miners in view have got to, and forgets the rest.
func (s *Scene) followMiners() {
	stage := s.camera.View().Grow(offstage)
	for id, a := range s.actors {
		if s.colony.Worker(id) != a.worker || !stage.Contains(a.worker.At) {
			delete(s.actors, id)
			continue
		}
		a.follow()
		if done, _ := a.worker.Progress(); a.working() && done%swingTicks == strikeTick {
			s.strike(a)
		}
	}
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
		a = &actor{worker: w, was: w.Position(), now: w.Position(), facing: 1 - w.ID%2*2}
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
	best := max(6, 0.5*float64(s.camera.TilePixels()))
	near := world.Only(s.camera.TileAt(pixel)).Grow(2 + 6/s.camera.TilePixels())
	for _, w := range s.colony.Workers() {
		if !near.Contains(w.At) {
			continue
		}
		off := s.Locate(w).Sub(pixel)
		if far := math.Hypot(float64(off.X), float64(off.Y)); far <= best {
			id, best = w.ID, far
		}
	}
	return id
}
