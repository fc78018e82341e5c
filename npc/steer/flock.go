package steer

import (
	"wheal/world/fixed"
	"wheal/world/keyed"
)

// Separate pushes away from the neighbours within a radius, the harder the nearer they are. The mover's own
// id settles which way it goes from a neighbour on the very same spot, who goes the opposite way.
func (m *Mover) Separate(id uint64, neighbours []Body, radius fixed.Num) fixed.Vec {
	var push fixed.Vec
	for _, other := range neighbours {
		away := m.Position.Sub(other.Position)
		distance := away.Len()
		if distance >= radius || other.ID == id {
			continue
		}
		if distance == 0 {
			away = parting(id, other.ID)
		}
		push = push.Add(away.WithLen(m.MaxForce * (radius - distance) / radius))
	}
	return push.Limit(m.MaxForce)
}

// parting differs from pair to pair, so that a heap bursts in all directions and not along a line.
func parting(id, other uint64) fixed.Vec {
	way := direction(keyed.Key(min(id, other)).Uint64(max(id, other)))
	if id < other {
		return way
	}
	return times(way, -1)
}

// Align matches the neighbours' mean velocity. With no neighbours it is zero.
func (m *Mover) Align(neighbours []Body) fixed.Vec {
	if len(neighbours) == 0 {
		return fixed.Vec{}
	}
	var sum fixed.Vec
	for _, other := range neighbours {
		sum = sum.Add(other.Velocity)
	}
	return m.match(over(sum, fixed.Num(len(neighbours))))
}

// Cohere seeks the neighbours' centre. With no neighbours it is zero.
func (m *Mover) Cohere(neighbours []Body) fixed.Vec {
	if len(neighbours) == 0 {
		return fixed.Vec{}
	}
	var sum fixed.Vec
	for _, other := range neighbours {
		sum = sum.Add(other.Position)
	}
	return m.Seek(over(sum, fixed.Num(len(neighbours))))
}
