package game

import (
	"wheal/world"
	"wheal/world/keyed"
)

// Time is cut into spells. Two in three have a shower somewhere in them, but never the first.
const (
	spellTicks     = world.TicksPerDay / 2
	shortestShower = 15 * world.TicksPerSecond
	longestShower  = 25 * world.TicksPerSecond
)

// Raining reports whether it is raining.
func (c *Colony) Raining() bool {
	if !c.Has(Weather) {
		return false
	}
	spell, into := uint64(c.Tick()/spellTicks), c.Tick()%spellTicks
	key := keyed.New(c.facts.WorldSeed, spell, "weather")
	start := key.IntN(0, spellTicks-longestShower)
	end := start + shortestShower + key.IntN(1, longestShower-shortestShower)
	return c.Tick() < c.facts.RainUntil || spell > 0 && key.IntN(2, 3) > 0 && start <= into && into < end
}

// Exposed reports whether a tile is open to the rain.
func (c *Colony) Exposed(p world.Point) bool { return c.light.Exposed(p) }
