package steer_test

import (
	"testing"

	"pgregory.net/rapid"

	"wheal/npc/steer"
	"wheal/world/fixed"
)

const halfWidth = fixed.One * 3 / 10

func TestHold(t *testing.T) {
	leg := steer.Segment{From: at(4000, 10), To: at(4010, 10)}
	for _, c := range []struct{ position, want fixed.Vec }{
		{at(4005, 11), at(4005, 11)},
		{at(4005, 0), at(4005, 8)},
		{at(0, 10), at(3998, 10)},
		{at(4020, 10), at(4012, 10)},
	} {
		if got := leg.Hold(c.position, fixed.Int(2)); got != c.want {
			t.Errorf("%v is held to %v, want %v", c.position, got, c.want)
		}
	}
}

func TestNoForceTakesAWalkerOutOfItsCorridor(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		leg := steer.Segment{From: at(4000, 4000), To: at(4000, 4000).Add(anyVec(t, fixed.Int(2)))}
		m := walker(leg.From)
		m.MaxForce = fixed.One
		for range 40 {
			m.MoveWithin(anyVec(t, fixed.One), leg, halfWidth)
			const rounding = 4
			if out := distance(m.Position, leg.Nearest(m.Position)); out > halfWidth+rounding || m.Velocity.Len() > m.MaxSpeed+rounding {
				t.Fatalf("%d from the line at speed %d", out, m.Velocity.Len())
			}
		}
	})
}

func TestAPathIsWalkedAtNearlyFullPace(t *testing.T) {
	path := []fixed.Vec{at(0, 0), at(5, 0), at(5, 5), at(6, 6), at(2, 6)} // 15.4 tiles
	for _, width := range []fixed.Num{0, halfWidth} {
		m, ticks := walker(path[0]), 0
		for i := range len(path) - 1 {
			for leg := (steer.Segment{From: path[i], To: path[i+1]}); !leg.Passed(m.Position) && ticks < 999; ticks++ {
				m.MoveWithin(m.Follow(leg, width), leg, width)
			}
		}
		if ticks < 150 || ticks > 170 || distance(m.Position, at(2, 6)) > halfWidth {
			t.Errorf("with half-width %d: at %v after %d ticks", width, m.Position, ticks)
		}
	}
}

func TestFollowComesBackToTheCorridor(t *testing.T) {
	m, leg := walker(at(0, 3)), steer.Segment{From: at(0, 0), To: at(20, 0)}
	for range 100 {
		m.Move(m.Follow(leg, halfWidth))
	}
	if m.Position.Y.Abs() > halfWidth+fixed.One/100 || m.Position.X < fixed.Int(5) {
		t.Errorf("at %v", m.Position)
	}
}
