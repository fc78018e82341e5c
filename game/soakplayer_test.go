package game_test

import (
	"math/rand/v2"
	"slices"

	"wheal/game"
	"wheal/game/command"
	"wheal/workmgr"
	"wheal/world"
)

// A meddler is a player who gives a senseless command now and then. What would stop the mine for good
// he takes back within a minute or two, and he has no sandbox tools. The zero meddler does nothing.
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
func (p *meddler) commands(c *game.Colony) (cmds []command.Command) {
	p.regrets = slices.DeleteFunc(p.regrets, func(r game.Timed) bool {
		if r.Tick == c.Tick() {
			cmds = append(cmds, r.Command)
		}
		return r.Tick == c.Tick()
	})
	if p.pace == 0 || p.chance.IntN(p.pace) > 0 {
		return cmds
	}
	cmd := p.whim(c)
	if back, seconds := takingBack(cmd); seconds > 0 {
		p.regrets = append(p.regrets, game.Timed{Tick: c.Tick() + 1 + p.chance.IntN(seconds*world.TicksPerSecond), Command: back})
	}
	return append(cmds, cmd)
}

func (p *meddler) whim(c *game.Colony) command.Command {
	for {
		verb, values := randomOrder(p.chance, c)
		switch verb {
		case "give", "set", "rain", "need", "place", "governor":
			others := []string{"bell", "pause", "restart", "access", "cancel", "mine", "smelter", "prop"}
			verb = others[p.chance.IntN(len(others))]
		}
		if works := []string{"pump", "door", "breach", "rope", "whim", "rail", "chute", "burning house"}; p.chance.IntN(4) == 0 {
			verb = works[p.chance.IntN(len(works))]
		}
		switch verb {
		case "hire", "dismiss", "bell", "stamps", "smelter", "engine house", "canteen", "bunk", "whim", "burning house":
			values["area"] = world.Only(values["area"].(world.Rect).Min)
			if p.chance.IntN(3) > 0 { // these are dear
				continue
			}
		}
		return orderIn(c.Catalogue(), verb, values)
	}
}

// takingBack returns the command that undoes another, and within how many seconds it is given.
func takingBack(cmd command.Command) (back command.Command, seconds int) {
	switch cmd := cmd.(type) {
	case command.Draw:
		if cmd.Suspended {
			return command.Resume{Area: cmd.Area}, 120
		}
	case command.RingBell:
		return command.SilenceBell{}, 30
	case command.PauseWorker:
		return command.UnpauseWorker(cmd), 60
	case command.KeepOut:
		return command.LetIn(cmd), 120
	case command.Suspend:
		return command.Resume(cmd), 120
	case command.SetDuty, command.SetHauling:
		return at(workmgr.UsualPriority, cmd), 120
	case command.Stockpile:
		return command.Unzone{Area: cmd.Area}, 600
	}
	return nil, 0
}
