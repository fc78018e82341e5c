package scene

import (
	"image"
	"math"

	"wheal/assets"
	"wheal/game"
	"wheal/npc"
	"wheal/ui/internal/sprite"
	"wheal/world"
)

// LowNeed is the percentage of health, food or rest under which a miner is seen to want it.
const LowNeed = 30

// A mood is what a miner's thoughts can depend on.
type mood struct {
	pose               npc.Pose
	fleeing, wet       bool
	health, food, rest int
}

// thoughts are tried in order. Each is shown for a share of the time, so that a crowd is not all bubbles.
var thoughts = [...]struct {
	sprite string
	share  float64
	holds  func(mood) bool
}{
	{"thought-fear", 1, func(m mood) bool { return m.fleeing || m.pose == npc.Cowering }},
	{"thought-chat", 0.45, func(m mood) bool { return m.pose == npc.Chatting }},
	{"thought-warmth", 0.3, func(m mood) bool { return m.pose == npc.Warming }},
	{"thought-mushroom", 0.6, func(m mood) bool { return m.pose == npc.Foraging }},
	{"thought-food", 0.6, func(m mood) bool { return m.pose == npc.Cooking }},
	{"thought-rain", 0.7, func(m mood) bool { return m.wet }},
	{"thought-food", 0.5, func(m mood) bool { return m.food < LowNeed && m.pose != npc.Eating }},
	{"thought-hurt", 0.5, func(m mood) bool { return m.health < LowNeed }},
	{"thought-sleep", 0.5, func(m mood) bool { return m.rest < LowNeed }},
}

func (s *Scene) moodOf(w *npc.Worker) mood {
	m := mood{s.poseOf(w), w.Fleeing(), s.colony.Raining() && s.colony.Exposed(w.At), 100, 100, 100}
	if s.colony.Has(game.Needs) {
		m.health, m.food, m.rest = w.Needs()
	}
	return m
}

// drawThoughts gives a bubble to at most one miner on a tile.
func (s *Scene) drawThoughts(miners []*actor) {
	const period = 4 // seconds
	scale, taken := math.Ceil(s.camera.Scale()*0.6), map[world.Point]bool{}
	for _, a := range miners {
		w := a.worker
		x, y := a.place(s.session.Blend())
		if w.Pose() == npc.Sleeping {
			s.drawSnores(x-0.3*float64(a.facing), y, w.ID)
			continue
		}
		round, phase := math.Modf(s.seconds/period + float64(w.ID)*0.382)
		mood := s.moodOf(w)
		for _, t := range thoughts {
			if !t.holds(mood) {
				continue
			}
			if phase < t.share && !taken[w.At] {
				taken[w.At] = true
				tail := s.camera.ToScreen(x+0.25, y-0.55)
				s.batch.Sprite(s.batch.Frames("bubble")[0], tail, scale, sprite.Plain)
				inside := tail.Add(image.Pt(3, -8).Mul(int(scale)))
				s.batch.Sprite(s.batch.Frames(t.sprite).At(assets.Scatter(w.ID, int(round), 0)), inside, scale, sprite.Plain)
			}
			break
		}
	}
}

func (s *Scene) drawSnores(x, y float64, id int) {
	const snores = 2
	for n := range snores {
		_, age := math.Modf(s.seconds/3 + float64(n)/snores + assets.Chance(id, 0, 0))
		at := s.camera.ToScreen(x+0.35*age+0.06*math.Sin(age*9), y-0.25-0.7*age)
		s.batch.Sprite(s.batch.Frames("snore")[0], at, math.Ceil(s.camera.Scale()*0.6), assets.Fade(sprite.Plain, min(1, 5*age, 2.5*(1-age))))
	}
}
