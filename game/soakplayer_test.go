package game_test

import (
	"math/rand/v2"
	"slices"

	"wheal/game"
	"wheal/workmgr"
	"wheal/world"
)

// A meddler is a player who gives a senseless command now and then. What would stop the mine for good
// he takes back within a minute or two, and he has no sandbox tools.
type meddler struct {
	chance  *rand.Rand
	pace    int // ticks between whims, on average
	regrets []game.Timed
}

// newMeddler makes some who swamp a mine with work, and some who seldom trouble it.
func newMeddler(seed uint64) meddler {
	seconds := [...]int{120, 10, 60, 30}
	return meddler{chance: rand.New(rand.NewPCG(seed, 2)), pace: seconds[seed%uint64(len(seconds))] * world.TicksPerSecond}
}

// commands returns what he does on this tick. Any of it may be refused.
func (p *meddler) commands(c *game.Colony) (cmds []game.Command) {
	p.regrets = slices.DeleteFunc(p.regrets, func(r game.Timed) bool {
		if r.Tick == c.Tick() {
			cmds = append(cmds, r.Command)
		}
		return r.Tick == c.Tick()
	})
	if p.chance.IntN(p.pace) > 0 {
		return cmds
	}
	cmd := p.whim(c)
	if back, seconds := takingBack(cmd); seconds > 0 {
		p.regrets = append(p.regrets, game.Timed{Tick: c.Tick() + 1 + p.chance.IntN(seconds*world.TicksPerSecond), Command: back})
	}
	return append(cmds, cmd)
}

func (p *meddler) whim(c *game.Colony) game.Command {
	for {
		cmd := randomCommand(p.chance, c)
		switch cmd.Do {
		case game.Give, game.Set, game.Rain, game.Need, game.Place, game.Govern:
			others := []game.Verb{game.Bell, game.Pause, game.Restart, game.Access, game.Cancel, game.Mine, game.Smelter, game.Prop}
			cmd.Do = others[p.chance.IntN(len(others))]
		}
		switch cmd.Do {
		case game.Hire, game.Dismiss, game.Bell, game.Stamps, game.Smelter, game.EngineHouse, game.Canteen, game.Bunk:
			if cmd.Area.Max = cmd.Area.Min; p.chance.IntN(3) > 0 { // these are dear
				continue
			}
		}
		return cmd
	}
}

// takingBack returns the command that undoes another, and within how many seconds it is given.
func takingBack(cmd game.Command) (back game.Command, seconds int) {
	if back = cmd; cmd.Suspended {
		back.Do, seconds = game.Resume, 120
	}
	switch cmd.Do {
	case game.Bell:
		back.Do, seconds = game.Silence, 30
	case game.Pause:
		back.Do, seconds = game.Unpause, 60
	case game.KeepOut:
		back.Do, seconds = game.LetIn, 120
	case game.Suspend:
		back.Do, seconds = game.Resume, 120
	case game.Duty, game.Hauling:
		back.Priority, seconds = workmgr.UsualPriority, 120
	case game.Stockpile:
		back.Do, seconds = game.Unzone, 600
	}
	return back, seconds
}
