package scene

import (
	"math"

	"wheal/assets"
	"wheal/npc/wild"
	"wheal/ui/internal/sprite"
)

var (
	witchfire = assets.RGB(0x8ce4d8)
	wrath     = assets.RGB(0xff5a40)
	pallor    = assets.RGB(0x9cb0c8)
)

// knockFrames gives the frame for each tick of a knock.
var knockFrames = [knockTicks]int{3, 1, 1, 0, 0, 0, 0, 0, 0, 0, 1, 2, 2, 2, 2, 3, 3}

var creatureLooks = map[wild.Pose]struct {
	sprite string
	frame  func(b *beast, seconds float64) int
}{
	wild.Flying:     {"bat", everyTicks(2)},
	wild.Scattering: {"bat", everyTicks(1)},
	wild.Roosting:   {"bat-roosting", blinking},
	wild.Standing:   {"knocker-stand", everyTicks(30)},
	wild.Knocking:   {"knocker-swing", func(b *beast, _ float64) int { return knockFrames[b.posed%knockTicks] }},
	wild.Walking:    {"knocker-walk", lumbering},
	wild.Climbing:   {"knocker-climb", lumbering},
	wild.Chasing:    {"knocker-chase", lumbering},
	wild.Striking:   {"knocker-swing", func(b *beast, _ float64) int { return min(b.posed/9, 1) }},
	wild.Falling:    {"knocker-climb", everyTicks(4)},
}

func everyTicks(ticks int) func(*beast, float64) int {
	return func(b *beast, _ float64) int { return b.posed/ticks + b.creature.ID }
}

func lumbering(b *beast, _ float64) int { return int(b.travelled * 3) }

func blinking(b *beast, seconds float64) int {
	return int(assets.Swell(seconds/2, b.creature.ID) + 0.35)
}

func (s *Scene) drawCreatures() {
	for _, b := range s.creaturesInView() {
		x, y := b.place(s.session.Blend())
		look := creatureLooks[b.pose]
		frame := s.batch.Frames(look.sprite).At(look.frame(b, s.seconds))
		switch {
		case s.afar() && b.creature.Kind == wild.Knocker:
			s.batch.Dot(s.camera.ToScreen(x, y), max(3, s.camera.TilePixels()), wrath)
		case s.afar():
		case b.creature.Kind == wild.Knocker:
			s.drawKnocker(b, frame, x, y)
		case b.pose == wild.Roosting:
			s.batch.Sprite(frame, s.camera.ToScreen(x, math.Floor(y)+0.45), s.camera.Scale(), sprite.Plain)
		default:
			s.batch.Facing(frame, s.camera.ToScreen(x, y), s.camera.Scale(), b.facing, sprite.Plain)
		}
	}
}

// drawKnocker wraps it in a cold glow, which turns red when it hunts.
func (s *Scene) drawKnocker(b *beast, frame assets.Sprite, x, y float64) {
	if b.landing > 0 {
		frame = s.batch.Frames("knocker-swing")[2]
	}
	aura, pulse := witchfire, 0.6+0.4*assets.Swell(s.seconds*1.5, b.creature.ID)
	if _, hunting := b.creature.Quarry(); hunting {
		aura, pulse = wrath, 1.5
	}
	s.glow(x, y, 1, aura, 0.22*pulse)
	s.batch.Facing(frame, s.camera.ToScreen(x, y+0.5), s.camera.Scale(), b.facing, pallor)
	if b.pose != wild.Climbing && b.pose != wild.Falling {
		s.glow(x+0.4*float64(b.facing), y-0.05, 0.25, aura, 0.5*pulse)
	}
}
