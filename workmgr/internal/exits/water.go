package exits

import (
	"slices"

	"wheal/workmgr/internal/jobs"
	"wheal/world"
)

// respiteTicks is how long a place should stay open, to be worth retreating to.
const respiteTicks = 20 * world.TicksPerSecond

// What a miner who has just let water go adds to the length of a way, in ticks.
const (
	nearHoleTicks = 15 // for each tile by which a step comes inside holeMargin
	holeMargin    = 3
	descentTicks  = 60      // for each step down, since water falls faster than he climbs
	caughtTicks   = 100_000 // for a tile that is deep before he is off it
)

// SendFromWater sends a worker who is on closing ground to the nearest that is not about to close as well.
func (g *Guide) SendFromWater(w *jobs.Worker) (found bool) {
	g.roster.Quit(w)
	if !g.terrain.Closing(w.At) {
		return false
	}
	way := g.nearest(w.At, g.staysOpen)
	g.roster.SendAside(w, way.at, way.found)
	return way.found
}

func (g *Guide) staysOpen(p world.Point) bool {
	leaveBy, limited := g.terrain.LeaveBy(p)
	return !g.terrain.Closing(p) && (!limited || leaveBy > g.clock.Now()+respiteTicks)
}

// SendFromHole is SendFromWater for one who stands where water is coming in. The shortest way may lead him under
// the hole, or down with the water, so this returns the tiles of a better one. deepIn has the ticks until tiles turn deep.
func (g *Guide) SendFromHole(w *jobs.Worker, hole world.Point, deepIn map[world.Point]int) (way []world.Point, found bool) {
	if !g.SendFromWater(w) {
		return nil, false
	}
	type visit struct {
		from  world.Point
		ticks int // of walking
		cost  int // the same, with the risks
	}
	visits := map[world.Point]visit{w.At: {}}
	var queue world.Queue[world.Point]
	p := w.At
	for ; !g.staysOpen(p); _, p = queue.Pop() {
		for _, step := range world.Directions {
			next := p.Add(step)
			move, isJoined := g.terrain.Unfenced().MoveCost(p, next)
			risk := nearHoleTicks*max(holeMargin-next.Span(hole), 0) + descentTicks*max(step.Y, 0)
			ticks := visits[p].ticks + move
			if deep, drowns := deepIn[p]; drowns && deep <= ticks {
				risk += caughtTicks
			}
			cost := visits[p].cost + move + risk
			if earlier, met := visits[next]; isJoined && (!met || cost < earlier.cost) {
				visits[next] = visit{p, ticks, cost}
				queue.Push(world.KeyAt(cost, next), next)
			}
		}
	}
	g.roster.SendAside(w, p, true)
	for ; p != w.At; p = visits[p].from {
		way = append(way, p)
	}
	slices.Reverse(way)
	return way, true
}
