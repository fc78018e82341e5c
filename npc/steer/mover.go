// Package steer moves bodies by forces, in fixed point and without allocating.
//
// Positions are in tiles, speeds in tiles a tick, and forces in tiles a tick a tick. A behaviour is a method
// of [Mover] that changes nothing and returns a force no stronger than the mover's maximum, so weights
// compare like with like. Each tick, [Mover.Blend] the forces and give the result to one of the Move methods.
package steer

import "wheal/world/fixed"

// A Mover is a point that forces push about. Tune its feel with MaxSpeed and MaxForce: it takes
// MaxSpeed/MaxForce ticks to get going or to stop. Neither may be negative.
type Mover struct {
	Position, Velocity fixed.Vec
	MaxSpeed, MaxForce fixed.Num
}

// Pace returns the speed that covers a tile in a positive number of ticks. It rounds up, because ten steps
// of a tenth rounded down would fall just short and cost an eleventh tick.
func Pace(ticksPerTile int) fixed.Num {
	ticks := fixed.Num(ticksPerTile)
	return (fixed.One + ticks - 1) / ticks
}

// Heading returns the direction of travel, of length one. At rest there is none, and ok is false.
func (m *Mover) Heading() (direction fixed.Vec, ok bool) {
	return m.Velocity.WithLen(fixed.One), m.Velocity != fixed.Vec{}
}

// A Weighted is a force and how much it counts. Separation and avoidance want the heavy weights.
type Weighted struct {
	Force  fixed.Vec
	Weight fixed.Num
}

// Blend returns the weighted sum of the forces, limited to the mover's maximum force.
func (m *Mover) Blend(forces ...Weighted) fixed.Vec {
	var sum fixed.Vec
	for _, f := range forces {
		sum = sum.Add(f.Force.Scale(f.Weight))
	}
	return sum.Limit(m.MaxForce)
}

// Move applies a force for one tick, within the mover's limits. There is no friction: see [Mover.Brake].
func (m *Mover) Move(force fixed.Vec) {
	m.accelerate(force)
	m.Position = m.Position.Add(m.Velocity)
}

func (m *Mover) accelerate(force fixed.Vec) {
	m.Velocity = m.Velocity.Add(force.Limit(m.MaxForce)).Limit(m.MaxSpeed)
}

// match returns the force that brings the velocity nearest to the one desired.
func (m *Mover) match(desired fixed.Vec) fixed.Vec {
	return desired.Sub(m.Velocity).Limit(m.MaxForce)
}

// dot is the dot product with all 32 binary places. Vec.Dot keeps 16, which rounds slow speeds to nothing.
func dot(v, w fixed.Vec) int64 { return int64(v.X*w.X + v.Y*w.Y) }

// rightOf returns v turned a quarter: to the right hand of someone facing along v, when y points down.
func rightOf(v fixed.Vec) fixed.Vec { return fixed.Vec{X: -v.Y, Y: v.X} }

func times(v fixed.Vec, n fixed.Num) fixed.Vec { return fixed.Vec{X: v.X * n, Y: v.Y * n} }

func over(v fixed.Vec, n fixed.Num) fixed.Vec { return fixed.Vec{X: v.X / n, Y: v.Y / n} }
