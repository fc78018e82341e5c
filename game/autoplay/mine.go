package autoplay

import (
	"wheal/game"
	"wheal/workmgr"
	"wheal/world"
)

const (
	levelSpacing   = 7   // rows; as far apart as can be with no rock unseen between
	driveLength    = 10  // tiles at a time
	longestLevel   = 110 // on each side of the shaft
	deepFavour     = 5   // tiles by which a level may outrun the one above
	deepestLevel   = 19
	ordersPerMiner = 7
	stopeRadius    = 5
	engineDepth    = 40 // at which the ladders give way to a man engine
)

// A level is a tunnel from the shaft, and how far it has been ordered to the left and to the right.
type level struct {
	row    int
	driven [2]int
}

// mendPlans asks for access to what is stuck, and gives up on what is still stuck after that.
func (p *Player) mendPlans() {
	c := p.colony
	for _, id := range c.Stranded() {
		p.order(game.Access, world.Only(c.Worker(id).At))
	}
	var stuck []world.Point
	for o := range c.Work().OrdersIn(c.Map().Bounds()) {
		if !c.Work().Finishable(o) {
			stuck = append(stuck, o.At)
		}
	}
	if len(stuck) > 0 && p.turns%3 != 0 {
		p.order(game.Access, world.Only(stuck[p.turns%len(stuck)]).Grow(2*stopeRadius))
		return
	}
	for _, at := range stuck {
		if at.X != p.collar.X {
			p.order(game.Cancel, world.Only(at))
		}
	}
}

// findWork keeps the crew busy: on lode where any is known, and else on looking for more.
func (p *Player) findWork() {
	c, open := p.colony, 0
	for o := range c.Work().OrdersIn(c.Map().Bounds()) {
		if o.Do == workmgr.Mine || o.Do == workmgr.Ladder {
			open++
		}
	}
	if open >= ordersPerMiner*len(c.Workers()) {
		return
	}
	if !p.stope() || p.turns%4 == 0 {
		p.prospect()
	}
}

// stope orders the richest body of known lode, for its distance, with the access that it needs.
func (p *Player) stope() bool {
	var lodes []world.Point
	tiles := p.colony.Map()
	for at := range tiles.Bounds().Points() {
		if tiles.At(at).Ground.IsLode() && !p.spent[at] && at.Y > p.colony.Surface(at.X)+2 && at.X != p.collar.X {
			lodes = append(lodes, at)
		}
	}
	var best world.Point
	mostWorth := 0
	for _, at := range lodes {
		worth := 0
		for _, other := range lodes {
			if at.Span(other) <= stopeRadius {
				price, _ := p.colony.Price(tiles.At(other).Material())
				worth += price
			}
		}
		if worth = worth * 1000 / (40 + 2*max(at.X-p.collar.X, p.collar.X-at.X) + (at.Y-p.collar.Y)/2); worth > mostWorth {
			best, mostWorth = at, worth
		}
	}
	area := world.Only(best).Grow(stopeRadius)
	for _, at := range lodes {
		if area.Contains(at) {
			p.spent[at] = true
			p.order(game.Mine, world.Only(at))
		}
	}
	if mostWorth > 0 {
		p.order(game.Access, area)
	}
	return mostWorth > 0
}

// prospect drives on the level that is shortest for its depth, or sinks the shaft to a new one.
func (p *Player) prospect() {
	var shortest *level
	side, least := 0, 0
	for i := range p.levels {
		for s, length := range p.levels[i].driven {
			if handicap := length - deepFavour*i; length < longestLevel && (shortest == nil || handicap < least) {
				shortest, side, least = &p.levels[i], s, handicap
			}
		}
	}
	row := p.collar.Y + (len(p.levels)+1)*levelSpacing
	deeper := len(p.levels) < deepestLevel && row < p.colony.Map().Height()-levelSpacing
	switch {
	case deeper && (shortest == nil || min(p.levels[len(p.levels)-1].driven[0], p.levels[len(p.levels)-1].driven[1]) >= 2*driveLength):
		p.sink(row)
	case shortest != nil:
		from := world.Pt(p.collar.X+(2*side-1)*(shortest.driven[side]+1), shortest.row)
		area := world.Between(from, from.Add(world.Pt((2*side-1)*(driveLength-1), 0)))
		shortest.driven[side] += driveLength
		p.order(game.Mine, area)
		p.order(game.Lamp, world.Only(from.Add(world.Pt((2*side-1)*(driveLength/2), 0))))
		p.order(game.Access, area)
	}
}

func (p *Player) sink(row int) {
	p.levels = append(p.levels, level{row: row})
	verb := game.Ladder
	if row-p.collar.Y > engineDepth {
		verb = game.Rod
		p.buildOnSurface(game.EngineHouse, 1)
	}
	p.order(verb, world.Between(p.collar, world.Pt(p.collar.X, row)))
}
