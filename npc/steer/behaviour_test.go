package steer_test

import (
	"testing"

	"pgregory.net/rapid"

	"wheal/npc/steer"
	"wheal/world/fixed"
	"wheal/world/keyed"
)

func at(x, y int) fixed.Vec { return fixed.Vec{X: fixed.Int(x), Y: fixed.Int(y)} }

func distance(a, b fixed.Vec) fixed.Num { return a.Sub(b).Len() }

func walker(position fixed.Vec) steer.Mover {
	return steer.Mover{Position: position, MaxSpeed: steer.Pace(10), MaxForce: steer.Pace(40)}
}

func anyVec(t *rapid.T, reach fixed.Num) fixed.Vec {
	part := rapid.Int64Range(int64(-reach), int64(reach))
	return fixed.Vec{X: fixed.Num(part.Draw(t, "x")), Y: fixed.Num(part.Draw(t, "y"))}
}

func TestTenTicksAtPaceTenCoverATile(t *testing.T) {
	m := steer.Mover{MaxSpeed: steer.Pace(10), MaxForce: fixed.One}
	for range 10 {
		m.Move(m.Seek(at(5, 0)))
	}
	if m.Position.X.Floor() != 1 || m.Position.X > fixed.One+10 {
		t.Errorf("at %v", m.Position)
	}
}

func TestHeadingAndBrake(t *testing.T) {
	m := walker(at(0, 0))
	m.Velocity.Y = -m.MaxSpeed
	if heading, ok := m.Heading(); !ok || heading != at(0, -1) {
		t.Errorf("heading %v, %t", heading, ok)
	}
	for range 4 {
		m.Move(m.Brake())
	}
	if _, ok := m.Heading(); ok {
		t.Errorf("still moving at %v", m.Velocity)
	}
}

func TestBlendIsAWeightedSumWithinTheLimit(t *testing.T) {
	m := steer.Mover{MaxForce: fixed.Int(5)}
	if got := m.Blend(steer.Weighted{Force: at(4, 0), Weight: fixed.Half}, steer.Weighted{Force: at(0, 1), Weight: fixed.Int(3)}); got != at(2, 3) {
		t.Errorf("blend is %v", got)
	}
	if got := m.Blend(steer.Weighted{Force: at(3, 4), Weight: fixed.Int(10)}); got != at(3, 4) {
		t.Errorf("limited blend is %v", got)
	}
}

func TestFleeGetsAwayEvenFromTheSameSpot(t *testing.T) {
	for _, threat := range []fixed.Vec{at(0, 0), at(1, 1)} {
		m := walker(at(0, 0))
		for range 30 {
			m.Move(m.Flee(threat))
		}
		if gained := distance(m.Position, threat) - threat.Len(); gained < fixed.Int(2) {
			t.Errorf("gained only %v on %v", gained.Float(), threat)
		}
	}
}

func TestArriveStopsExactlyAndDoesNotOvershoot(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		target := at(4000, 4000)
		m := walker(target.Add(anyVec(t, fixed.Int(5))))
		m.MaxForce = steer.Pace(rapid.IntRange(5, 300).Draw(t, "sluggishness"))
		for range 150 {
			before := distance(m.Position, target)
			m.Move(m.Arrive(target))
			if after := distance(m.Position, target); after > before+fixed.One/1000 {
				t.Fatalf("went from %d away to %d", before, after)
			}
		}
		if m.Position != target || m.Velocity != (fixed.Vec{}) {
			t.Fatalf("ended %v from the target at speed %v", m.Position.Sub(target), m.Velocity)
		}
	})
}

func TestPursueCatchesSoonerThanSeek(t *testing.T) {
	chase := func(foresight int) (ticks int) {
		m, quarry := walker(at(0, 0)), steer.Body{Position: at(8, 0), Velocity: fixed.Vec{Y: steer.Pace(14)}}
		for ; distance(m.Position, quarry.Position) > fixed.Half && ticks < 1000; ticks++ {
			m.Move(m.Pursue(quarry, foresight))
			quarry.Position = quarry.Position.Add(quarry.Velocity)
		}
		return ticks
	}
	if pursuing, seeking := chase(100), chase(0); pursuing >= seeking {
		t.Errorf("pursuit took %d ticks and seeking %d", pursuing, seeking)
	}
}

func TestEvadeFleesWhereTheHunterWillBe(t *testing.T) {
	m := walker(at(0, 0))
	if force := m.Evade(steer.Body{Position: at(4, 0), Velocity: fixed.Vec{Y: steer.Pace(10)}}, 30); force.X >= 0 || force.Y >= 0 {
		t.Errorf("from a hunter crossing downward the force is %v", force)
	}
	if force := m.Evade(steer.Body{Position: at(1, 0), Velocity: fixed.Vec{X: -fixed.Half}}, 30); force.X >= 0 {
		t.Errorf("from a fast hunter head on the force is %v", force)
	}
}

func TestWanderRoamsByItsKey(t *testing.T) {
	roam := func(who uint64) (end fixed.Vec, quarters int) {
		m, seen := walker(at(0, 0)), map[[2]bool]bool{}
		for tick := range int64(1000) {
			m.Move(m.Wander(keyed.New(1, who, "wander"), tick, 30))
			seen[[2]bool{m.Velocity.X > 0, m.Velocity.Y > 0}] = true
		}
		return m.Position, len(seen)
	}
	first, quarters := roam(1)
	again, _ := roam(1)
	other, _ := roam(2)
	if first != again || first == other || quarters != 4 {
		t.Errorf("ended at %v, %v and %v, having headed into %d quarters", first, again, other, quarters)
	}
}

func TestAvoidTurnsBeforeAWall(t *testing.T) {
	wall := func(x, _ int) bool { return x >= 5 }
	m := walker(at(0, 0))
	m.Velocity.X = m.MaxSpeed
	if force := m.Avoid(wall, fixed.Int(2)); force != (fixed.Vec{}) {
		t.Errorf("far from the wall the force is %v", force)
	}
	for range 200 {
		m.Move(m.Avoid(wall, fixed.Int(2)))
		if wall(m.Position.X.Floor(), 0) {
			t.Fatalf("hit the wall at %v", m.Position)
		}
	}
	if m.Position.Y < fixed.Int(2) {
		t.Errorf("ended at %v, not off to the right", m.Position)
	}
}

func TestNoForcePushesAFlierIntoRock(t *testing.T) {
	chequers := func(x, y int) bool { return (x+y)%2 != 0 } // open tiles touch only at their corners
	rapid.Check(t, func(t *rapid.T) {
		m := steer.Mover{Position: fixed.Vec{X: fixed.Half, Y: fixed.Half}, MaxSpeed: fixed.One, MaxForce: fixed.One}
		for range 30 {
			if m.MoveClear(anyVec(t, fixed.One), chequers); m.Position.X.Floor() != 0 || m.Position.Y.Floor() != 0 {
				t.Fatalf("left its tile for %v", m.Position)
			}
		}
	})
	buried := walker(at(1, 0))
	if buried.MoveClear(at(1, 0), chequers); buried.Position == at(1, 0) {
		t.Error("a mover inside rock cannot move")
	}
}
