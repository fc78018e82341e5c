package scene

import (
	"math"

	"wheal/npc"
	"wheal/world"
)

// A seating is the floor on one side of a stove.
type seating struct {
	stove world.Point
	side  int
}

// arrange turns those who keep still towards what they are doing, and eases them into their places.
func (s *Scene) arrange(miners []*actor) {
	const elbowRoom, briskest = 0.16, 0.08
	seated := map[seating]int{}
	for _, a := range miners {
		w, wanted := a.worker, 0.0
		middle := float64(w.At.X) + 0.5
		switch stove, atStove := s.stoveBy(w); {
		case a.working():
			if w.Job.At.X != w.At.X {
				a.face(float64(w.Job.At.X) + 0.5)
			}
			wanted = -elbowRoom * float64(a.facing*(w.ID%3))
		case s.inBunk(w):
			wanted, a.facing = middle-a.now.X.Float(), 1
		case atStove:
			x := s.seat(w, stove, seated)
			wanted, a.facing = x-a.now.X.Float(), int(math.Copysign(1, float64(stove.X)+0.5-x))
		case w.Pose() == npc.Chatting && s.colony.Worker(w.Partner()) != nil:
			a.face(s.colony.Worker(w.Partner()).Position().X.Float())
		}
		a.aside += min(max((wanted-a.aside)/4, -briskest), briskest)
	}
}

func (s *Scene) inBunk(w *npc.Worker) bool {
	return w.Pose() == npc.Sleeping && s.colony.Map().At(w.At).Structure == world.Bunk
}

// stoveBy returns the canteen at which a miner is eating, cooking or warming himself.
func (s *Scene) stoveBy(w *npc.Worker) (world.Point, bool) {
	if pose := w.Pose(); pose != npc.Eating && pose != npc.Cooking && pose != npc.Warming {
		return world.Point{}, false
	}
	for _, dx := range [...]int{0, -1, 1, -2, 2} {
		if at := w.At.Add(world.Pt(dx, 0)); s.colony.Map().At(at).Structure == world.Canteen {
			return at, true
		}
	}
	return world.Point{}, false
}

// seat returns the next free place on a miner's side of a stove, in tiles.
func (s *Scene) seat(w *npc.Worker, stove world.Point, seated map[seating]int) (x float64) {
	const nearest, pitch = 0.7, 0.55
	b := seating{stove, 1}
	if w.At.X < stove.X || w.At.X == stove.X && w.ID%2 == 0 {
		b.side = -1
	}
	if !s.hasFloor(stove.Add(world.Pt(b.side, 0))) {
		b.side = -b.side
	}
	room := 0.25
	for step := 1; step <= 2 && s.hasFloor(stove.Add(world.Pt(step*b.side, 0))); step++ {
		room++
	}
	seated[b]++
	return float64(stove.X) + 0.5 + float64(b.side)*min(nearest+pitch*float64(seated[b]-1), room)
}

func (s *Scene) hasFloor(at world.Point) bool {
	m := s.colony.Map()
	return !m.At(at).Solid() && m.At(at.Below()).HoldsItems()
}
