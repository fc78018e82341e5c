package scene

import (
	"image/color"
	"math"
	"math/rand/v2"
	"slices"

	"wheal/assets"
	"wheal/ui/internal/play"
	"wheal/ui/internal/sprite"
	"wheal/world"
)

const mostMotes = 1500

var (
	sawdust = assets.RGB(0xe0b878)
	spark   = assets.RGB(0xfff2b0)
	dust    = assets.RGB(0xa39482)
)

// A mote is a chip that flies and bounces, or a puff of dust that hangs. Lengths are in tiles, and
// times in seconds.
type mote struct {
	x, y, vx, vy float64
	life         float64
	colour       color.RGBA
	size         int // pixels of art; 0 is a puff
	coin         bool
}

// strike throws a few chips from where a miner's tool lands.
func (s *Scene) strike(a *actor) {
	at := a.worker.Job.At
	x, y := a.place(1)
	x, y = (x+float64(at.X)+0.5)/2, (y+float64(at.Y)+0.5)/2
	s.scatter(4, x, y, 0, s.chipColour(s.colony.Map().At(at), at))
	s.scatter(1, x, y, 0, spark)
	s.sound(s.toolNoise(a), at)
}

func (s *Scene) puff(x, y float64, colour color.RGBA) {
	for range min(5, mostMotes-len(s.motes)) {
		s.motes = append(s.motes, mote{x: x + jitter(0.8), y: y + jitter(0.8), vx: jitter(1), vy: -0.3, life: 0.7, colour: colour})
	}
}

func (s *Scene) scatter(count int, x, y, spread float64, colour color.RGBA) {
	for range min(count, mostMotes-len(s.motes)) {
		s.motes = append(s.motes, mote{
			x: x + jitter(spread), y: y + jitter(spread), vx: jitter(5), vy: jitter(3) - 2.2,
			life: 0.6 + jitter(0.4), colour: assets.Mix(colour, assets.RGB(0), rand.Float64()/3), size: 1 + rand.IntN(2),
		})
	}
}

func jitter(width float64) float64 { return (rand.Float64() - 0.5) * width }

func (s *Scene) moveMotes() {
	const dt, gravity = 1.0 / play.FramesPerSecond, 16
	solid := func(x, y float64) bool {
		return s.colony.Map().At(world.Pt(int(math.Floor(x)), int(math.Floor(y)))).Solid()
	}
	for n := range s.motes {
		m := &s.motes[n]
		m.life -= dt
		if m.size > 0 {
			m.vy += gravity * dt
			if !solid(m.x, m.y) && solid(m.x+m.vx*dt, m.y+m.vy*dt) {
				m.vx, m.vy = -m.vx*0.3, -m.vy*0.3
			}
		}
		m.x, m.y = m.x+m.vx*dt, m.y+m.vy*dt
	}
	s.motes = slices.DeleteFunc(s.motes, func(m mote) bool { return m.life <= 0 })
}

func (s *Scene) drawMotes() {
	puff := s.batch.Frames("puff")
	for _, m := range s.motes {
		at := s.camera.ToScreen(m.x, m.y)
		if m.coin {
			s.batch.Sprite(s.batch.Frames("coin").At(int(m.life*14)), at, s.camera.Scale(), assets.Fade(sprite.Plain, min(1, m.life*5)))
		} else if m.size == 0 {
			s.batch.Sprite(puff[len(puff)-1], at, s.camera.Scale(), assets.Fade(m.colour, m.life*0.6))
		} else {
			s.batch.Dot(at, int(float64(m.size)*s.camera.Scale()), assets.Fade(m.colour, min(1, m.life*5)))
		}
	}
}
