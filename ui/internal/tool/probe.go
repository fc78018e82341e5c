package tool

import (
	"wheal/game"
	"wheal/regions"
	"wheal/world"
)

// A Sounding is what the path probe has found between two tiles.
type Sounding struct {
	From, To world.Point
	Fixed    bool // the second click has been made; until then To follows the cursor
	Found    bool
	Route    []world.Point // without From
	Ticks    int           // of walking
	Cost     int           // as searches weigh it, which is more through a keep-out zone

	stale bool
	edits int
	tick  int
}

// soundingTicks is how long a route may be shown before it is searched for again.
const soundingTicks = world.TicksPerSecond / 2

// probe follows the cursor and the clicks. A third click starts afresh.
func (h *Hand) probe(at world.Point, clicked bool) {
	at, s := standingPlace(h.session.Colony, at), h.Sounding
	switch {
	case clicked && (s == nil || s.Fixed):
		h.Sounding = &Sounding{From: at, To: at, stale: true}
	case s != nil && !s.Fixed:
		s.stale, s.To, s.Fixed = s.stale || s.To != at, at, clicked
	}
}

// standingPlace takes a click in the air to mean the floor under it, and one on a floor to mean its top.
func standingPlace(c *game.Colony, at world.Point) world.Point {
	if c.Map().At(at).Solid() && c.Regions().Passable(at.Above()) {
		return at.Above()
	}
	for !c.Map().At(at).Solid() && !c.Regions().Passable(at) {
		at = at.Below()
	}
	return at
}

// sound searches with a searcher of its own, so the colony's count of searches is as it was.
func (h *Hand) sound() {
	s, c := h.Sounding, h.session.Colony
	if s == nil || !s.stale && s.edits == h.session.Edits() && c.Tick() < s.tick+soundingTicks {
		return
	}
	graph := c.Regions()
	searcher := graph.NewSearcher()
	s.stale, s.edits, s.tick, s.Ticks = false, h.session.Edits(), c.Tick(), 0
	_, s.Cost, _ = searcher.Toward(s.From, world.Only(s.To), regions.Unlimited)
	s.Route, s.Found = searcher.AppendPath(s.Route[:0], s.From, world.Only(s.To))
	at := s.From
	for _, next := range s.Route {
		ticks, _ := graph.MoveCost(at, next)
		s.Ticks, at = s.Ticks+ticks, next
	}
}
