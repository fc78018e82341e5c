package main

import "wheal/world"

var recipes = []recipe{
	{"1-first-shaft.wheal", "Wheal Hope: the first shaft", 1, 6, firstShaft},
	{"2-deep-mine.wheal", "Great Consols: a deep mine", 3, 30, deepMine},
}

// firstShaft stops with the shaft past its first level and the tin not yet reached.
func firstShaft(c *captain) {
	c.shaft(4, 15)
	c.level(7, -6, 3)
	c.level(15, -8, 22)
	c.stockpile(0, -7, -4, world.Stone)
	c.waitFor(4, 10)
}

// deepMine works five levels from three shafts, and stops as the sixth and seventh are begun.
func deepMine(c *captain) {
	c.give(world.Timber, 500)
	c.shaft(4, 44)
	c.shaft(-16, 36)
	c.shaft(26, 28)
	c.level(10, -22, 30)
	c.level(19, -30, 36)
	c.level(28, -26, 40)
	c.level(36, -24, 30)
	c.level(44, -12, 28)
	c.stockpile(0, -8, -3, world.Ore)
	c.waitFor(4, 28)
	c.stockpile(19, -3, 2, world.Stone)
	c.stockpile(19, -14, -9, world.Stone)
	c.stockpile(10, 20, 24, world.Stone)
	c.waitFor(4, 44)
	c.shaft(4, 64)
	c.stockpile(36, -4, 2, world.Stone, world.Ore)
	c.level(53, -20, 34)
	c.level(62, -14, 30)
	c.waitFor(4, 54)
	c.stope(-20, 4, 36, 44)
	c.waitFor(4, 63)
}
