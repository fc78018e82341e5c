package hud

import "wheal/game"

// minersPerFrame is how many miners a census looks at in a frame, on average.
const minersPerFrame = 200

// A census is who was in trouble at the last count. The larger the colony, the less often it is taken.
type census struct {
	troubled    [len(troubles)][]int
	tooFewBunks bool
	rest        int // frames until the next
}

func (s *census) update(c *game.Colony) {
	if s.rest--; s.rest >= 0 {
		return
	}
	for n, t := range troubles {
		s.troubled[n] = t.who(c)
	}
	s.tooFewBunks, s.rest = tooFewBunks(c), len(c.Workers())/minersPerFrame
}
