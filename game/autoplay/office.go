package autoplay

import (
	"wheal/game"
	"wheal/world"
)

const (
	mostMiners    = 18
	lastHiringDay = 14
	reserveDays   = 6 // of wages, against a barren stretch
	timberReserve = 60
	minersPerShop = 7
	minersPerBunk = 3
)

// trade sells metal at any fair price, and ore only when wages or dues could not otherwise be met.
func (p *Player) trade() {
	c := p.colony
	if p.turns == 1 {
		for _, metal := range []world.Item{world.Tin, world.Copper, world.Silver} {
			usual, _ := c.Price(metal)
			p.try(game.Command{Do: game.Offer, Kind: metal, Count: usual * 2 / 5})
		}
		p.try(game.Command{Do: game.Keep, Kind: world.Timber, Count: timberReserve})
	}
	for _, ore := range []world.Item{world.Ore, world.CopperOre, world.SilverOre} {
		if count := c.Work().InDepot(ore); count > 0 && c.Cash() < p.owedByMorning() {
			p.try(game.Command{Do: game.Sell, Kind: ore, Count: count})
		}
	}
	if c.Work().Total(world.Timber, world.Stored) < timberReserve/4 {
		p.try(game.Command{Do: game.Buy, Kind: world.Timber, Count: timberReserve / 2})
	}
}

func (p *Player) owedByMorning() int {
	c, lease := p.colony, p.colony.Lease()
	owed := lease.Wage * len(c.Workers())
	if lease.DueTick-c.Tick() < world.TicksPerDay {
		owed += lease.Dues
	}
	return owed
}

func (p *Player) hire() {
	c := p.colony
	crew, lease := len(c.Workers()), c.Lease()
	if (crew < mostMiners && c.Day() <= lastHiringDay || crew < mostMiners/2) && c.Cash() > reserveDays*lease.Wage*crew+lease.Dues+lease.HiringFee {
		p.try(game.Command{Do: game.Hire})
	}
}

// build keeps workshops and bunks in step with the crew, along the surface to the right of the shaft.
func (p *Player) build() {
	crew := len(p.colony.Workers())
	for i := range crew/minersPerShop + 1 {
		p.buildOnSurface(game.Stamps, 4+4*i)
		p.buildOnSurface(game.Smelter, 6+4*i)
	}
	for i := range crew/minersPerBunk - 2 {
		p.buildOnSurface(game.Bunk, 18+i)
	}
}

func (p *Player) buildOnSurface(verb game.Verb, across int) {
	x := p.collar.X + across
	at := world.Pt(x, p.colony.Surface(x)-1)
	if tiles := p.colony.Map(); tiles.At(at) == (world.Tile{}) && tiles.Footing(at) && p.colony.Work().OrderAt(at) == nil {
		p.order(verb, world.Only(at))
	}
}
