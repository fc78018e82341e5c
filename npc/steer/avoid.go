package steer

import "wheal/world/fixed"

// Blocked reports whether a tile is an obstacle. Tile x, y covers the positions from x, y up to x+1, y+1.
// It may be asked about tiles off the map.
type Blocked func(x, y int) bool

func (b Blocked) at(position fixed.Vec) bool { return b(position.X.Floor(), position.Y.Floor()) }

// Avoid steers away from the first obstacle within reach along the mover's heading, the harder the nearer it
// is: away from its face and along it, or to the right if met squarely. At rest or with a clear way it is zero.
func (m *Mover) Avoid(blocked Blocked, reach fixed.Num) fixed.Vec {
	const stride = fixed.One / 4
	heading, moving := m.Heading()
	if !moving {
		return fixed.Vec{}
	}
	step, probe := heading.Scale(stride), m.Position
	for distance := fixed.Num(0); distance < reach; distance += stride {
		next, face := slide(probe, step, blocked)
		if face == (fixed.Vec{}) {
			probe = next
			continue
		}
		along := rightOf(face)
		if dot(along, heading) <= 0 {
			along = times(along, -1)
		}
		return times(face, 2).Add(along).WithLen(m.MaxForce * (reach - distance) / reach)
	}
	return fixed.Vec{}
}

// MoveClear is [Mover.Move] for a flier: it never enters an obstacle or slips between two that touch at a
// corner, but slides along them. The maximum speed must be at most a tile a tick.
// A mover that is inside an obstacle already moves freely, so that it can get out.
func (m *Mover) MoveClear(force fixed.Vec, blocked Blocked) {
	if blocked.at(m.Position) {
		m.Move(force)
		return
	}
	m.accelerate(force)
	next, _ := slide(m.Position, m.Velocity, blocked)
	m.Position, m.Velocity = next, next.Sub(m.Position)
}

// slide takes a step one axis at a time, leaving out the parts that are blocked. The face points out of
// whatever was in the way, and is zero if nothing was.
func slide(from, step fixed.Vec, blocked Blocked) (to, face fixed.Vec) {
	to = from
	for _, part := range [...]fixed.Vec{{X: step.X}, {Y: step.Y}} {
		if next := to.Add(part); blocked.at(next) {
			face = face.Sub(part.WithLen(fixed.One))
		} else {
			to = next
		}
	}
	return to, face
}
