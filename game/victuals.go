package game

import (
	"wheal/workmgr"
	"wheal/world"
	"wheal/world/keyed"
)

// daysOfFood is what a new colony has, and what the carrier makes it up to. A miner eats a meal a day.
const daysOfFood = 2

// victual has the carrier call at a campaign's depot each morning with provisions.
func (c *Colony) victual() {
	if !c.Carrier || c.Tick() == 0 || c.Tick()%world.TicksPerDay != 0 {
		return
	}
	short := daysOfFood * len(c.Workers())
	for _, kind := range []world.Item{world.Provisions, world.Meal} {
		short -= c.work.Total(kind, world.Stored)
	}
	if short > 0 {
		c.work.Stock(world.Load{Kind: world.Provisions, Count: short})
	}
}

const (
	mushroomDepth = 6   // rows under the surface
	tilesPerPatch = 400 // of the map, for each patch of mushrooms that it can bear
	sproutTicks   = 10  // between tries
	triesAtFirst  = 100 // for each patch that a new map can bear
	mostPatches   = 2000
)

func (c *Colony) patchesBorne() int {
	return min(c.tiles.Width()*c.tiles.Height()/tilesPerPatch+1, mostPatches)
}

// growMushrooms tries a tile now and then. On a new map it tries many.
func (c *Colony) growMushrooms(tries int) {
	key := keyed.New(c.WorldSeed, uint64(c.Tick()), "mushrooms")
	for try := uint64(0); try < uint64(tries) && c.work.Amenities(workmgr.Forage) < c.patchesBorne(); try++ {
		p := world.Pt(key.IntN(2*try, c.tiles.Width()), key.IntN(2*try+1, c.tiles.Height()))
		if c.light.Depth(p) >= mushroomDepth && !c.light.Lit(p) {
			c.work.Sprout(p)
		}
	}
}
