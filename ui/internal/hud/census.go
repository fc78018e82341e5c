package hud

import (
	"wheal/game"
	"wheal/world"
)

// minersPerFrame is how many miners a census looks at in a frame, on average.
const minersPerFrame = 200

// A census is what takes a pass over every miner to know. The larger the colony, the less often it is taken.
type census struct {
	troubled    [len(troubles)][]int
	tooFewBunks bool
	carried     [world.ItemKinds]int
	lastWork    int  // the tick at which there last was any
	fresh       bool // it was taken in this frame
	rest        int  // frames until the next
}

func (s *census) update(c *game.Colony) {
	s.rest--
	if s.fresh = s.rest < 0; !s.fresh {
		return
	}
	clear(s.carried[:])
	for _, w := range c.Workers() {
		s.carried[w.Load.Kind] += w.Load.Count
	}
	for n, t := range troubles {
		s.troubled[n] = t.who(c)
	}
	if s.lastWork == 0 || !c.Has(game.Economy) || !outOfWork(c) {
		s.lastWork = c.Tick()
	}
	s.tooFewBunks, s.rest = tooFewBunks(c), len(c.Workers())/minersPerFrame
}
