package main

import "wheal/world"

// mainShaft is the column, counted from the depot, of the shaft that sets a recipe's pace.
const mainShaft = 4

var recipes = []recipe{
	{"1-first-shaft.wheal", "the first shaft", 1, 6, firstShaft},
	{"2-deep-mine.wheal", "a deep mine", 3, 30, deepMine},
}

// firstShaft stops with the shaft past its first level at the head of the lode.
func firstShaft(c *captain) {
	c.shaft(mainShaft, 15)
	c.level(7, -6, 3)
	c.level(15, -8, 22)
	c.stockpile(0, -7, -4, world.Stone)
	c.waitForShaft(8)
}

// deepMine works seven levels from three shafts, and stops with the eighth and more tin ordered.
func deepMine(c *captain) {
	c.shaft(mainShaft, 44)
	c.shaft(-16, 36)
	c.shaft(26, 28)
	c.level(10, -22, 30)
	c.level(19, -30, 36)
	c.level(28, -26, 40)
	c.level(36, -24, 30)
	c.level(44, -12, 28)
	c.stockpile(0, -8, -3, world.Ore)
	c.waitForShaft(28)
	c.stockpile(19, -3, 2, world.Stone)
	c.stockpile(19, -14, -9, world.Stone)
	c.stockpile(10, 20, 24, world.Stone)
	c.waitForShaft(44)
	c.shaft(mainShaft, 64)
	c.stockpile(36, -4, 2, world.Stone, world.Ore)
	c.level(53, -20, 34)
	c.level(62, -14, 30)
	c.waitForShaft(54)
	c.stope(-20, 4, 36, 44)
	c.waitForShaft(63)
	c.shaft(mainShaft, 74)
	c.level(72, -24, 32)
	c.stope(-34, 45, 40, 72)
	c.wait(600)
}
