package steer_test

import (
	"fmt"

	"wheal/npc/steer"
	"wheal/world/fixed"
)

// Two walkers meet head on in a corridor. Each steps to its right, and they pass.
func Example() {
	const room, halfWidth = fixed.One, fixed.One / 4
	west, east := fixed.Vec{}, fixed.Vec{X: fixed.Int(4)}
	legs := []steer.Segment{{From: west, To: east}, {From: east, To: west}}
	walkers := []steer.Mover{
		{Position: west, MaxSpeed: steer.Pace(10), MaxForce: steer.Pace(40)},
		{Position: east, MaxSpeed: steer.Pace(10), MaxForce: steer.Pace(40)},
	}

	grid := steer.NewGrid(room)
	var bodies, near []steer.Body
	for range 30 {
		bodies = bodies[:0]
		for i, w := range walkers {
			bodies = append(bodies, steer.Body{ID: uint64(i), Position: w.Position, Velocity: w.Velocity})
		}
		grid.Rebuild(bodies)

		for i, leg := range legs {
			w, id := &walkers[i], uint64(i)
			near = grid.AppendNear(near[:0], id, w.Position, 8)
			w.MoveWithin(w.Blend(
				steer.Weighted{Force: w.Follow(leg, halfWidth), Weight: fixed.One},
				steer.Weighted{Force: leg.Sidestep(w.Separate(id, near, room)), Weight: fixed.Int(3)},
			), leg, halfWidth)
		}
	}
	for _, w := range walkers {
		fmt.Printf("%.1f, %.2f\n", w.Position.X.Float(), w.Position.Y.Float())
	}
	// Output:
	// 2.7, 0.25
	// 1.3, -0.25
}

func ExampleMover_Arrive() {
	cart := steer.Mover{MaxSpeed: fixed.Int(3), MaxForce: fixed.One}
	for range 7 {
		cart.Move(cart.Arrive(fixed.Vec{X: fixed.Int(12)}))
		fmt.Print(cart.Position.X.Floor(), " ")
	}
	// Output: 1 3 6 9 11 12 12
}
