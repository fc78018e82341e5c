package play

import "wheal/world"

// Day returns the number of the day on which a tick falls, from 1, and the share of it that has
// passed. A day begins in the early morning.
func Day(tick int) (number int, passed float64) {
	return 1 + tick/world.TicksPerDay, float64(tick%world.TicksPerDay) / world.TicksPerDay
}

// The shares of a day at which its parts begin.
const (
	Morning   = 0.0
	Afternoon = 0.3
	Evening   = 0.6
	Night     = 0.75
	Dawn      = 0.93
)
