// Package autoplay plays a campaign as a steady player would, seeing only what a player sees and
// giving only a player's commands. It shows that a campaign can be won, and plays the sample colonies.
package autoplay

import (
	"wheal/game"
	"wheal/world"
)

// turnTicks is how often the player looks at the mine.
const turnTicks = 10 * world.TicksPerSecond

// A Player runs one colony.
type Player struct {
	colony *game.Colony
	collar world.Point // the top tile of the shaft
	levels []level
	spent  map[world.Point]bool // lode that has been ordered once, whatever came of it
	turns  int
}

// New returns a player for a campaign that has just been founded.
func New(colony *game.Colony) *Player {
	x := colony.Map().Depot().X + 3
	return &Player{colony: colony, collar: world.Pt(x, colony.Surface(x)), spent: map[world.Point]bool{}}
}

// Play runs the colony until a tick, or until the game is settled.
func (p *Player) Play(until int) {
	for c := p.colony; c.Tick() < until; c.Step() {
		if c.Tick()%turnTicks == 0 {
			p.turn()
		}
		if outcome, _ := c.Outcome(); outcome != game.Playing {
			return
		}
	}
}

func (p *Player) turn() {
	if p.try(game.Command{Do: game.BuyFreehold}) {
		return
	}
	p.turns++
	p.trade()
	p.hire()
	p.build()
	p.mendPlans()
	p.findWork()
}

// try gives a command that may well be refused, as a click on a greyed button is.
func (p *Player) try(cmd game.Command) bool { return p.colony.Do(cmd) == nil }

func (p *Player) order(verb game.Verb, area world.Rect) {
	cmd := game.NewCommand(verb)
	if cmd.Area = area.Clip(p.colony.Map().Bounds()); len(p.colony.Preview(cmd).Tiles) > 0 || verb == game.Access {
		p.try(cmd)
	}
}
