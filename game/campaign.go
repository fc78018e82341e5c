package game

import (
	"wheal/world"
	"wheal/world/gen"
	"wheal/world/keyed"
	"wheal/world/light"
)

// What a new colony finds in its depot.
const (
	startingTimber  = 240
	timberPerWorker = 10
	startingStone   = 20
)

// NewCampaign founds a colony with every system, on a map made from a seed.
func NewCampaign(seed uint64, width, height, workers int) (*Colony, error) {
	tiles, starts, err := gen.Generate(seed, width, height, workers)
	if err != nil {
		return nil, err
	}
	buildYard(tiles, workers)
	return New(Setup{
		Name: mineName(seed), Seed: seed, Map: tiles, Workers: starts, Systems: systemNames.Words, Carrier: true,
		Stock: []world.Load{
			{Kind: world.Timber, Count: startingTimber + timberPerWorker*workers}, {Kind: world.Stone, Count: startingStone},
			{Kind: world.Meal, Count: workers}, {Kind: world.Provisions, Count: (daysOfFood - 1) * workers},
		},
	})
}

// buildYard stands a canteen, a shelter and bunks on the surface to the left of the depot, which
// leaves the right for the first shaft. Bunks are used in turns, so a large crew shares them.
func buildYard(tiles *world.Map, workers int) {
	surface, x := light.Surface(tiles), tiles.Depot().X
	build := func(gap int, s world.Structure) {
		if x -= gap; x >= 0 {
			tiles.Set(world.Pt(x, surface[x]-1), s.Tile())
		}
	}
	build(4, world.Canteen)
	x--
	for bunks := 0; bunks < max(min(workers, gen.DefaultWorkers), workers/4); bunks += 2 {
		build(1, world.Bunk)
		build(1, world.Shelter)
		build(1, world.Bunk)
	}
}

// mineName names a mine as its adventurers would have: for a hope, a virtue or a wife.
func mineName(seed uint64) string {
	names := [...]string{
		"Fortune", "Prosper", "Grace", "Hope", "Plenty", "Unity", "Virtue", "Charity", "Patience", "Providence",
		"Kitty", "Jane", "Betsy", "Harriet", "Rose", "Ann", "Martha", "Friendship", "Venture", "Bounty",
	}
	return "Wheal " + names[keyed.New(seed, 0, "mine name").IntN(0, len(names))]
}
