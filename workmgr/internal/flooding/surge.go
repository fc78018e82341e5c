package flooding

import (
	"wheal/world"
	"wheal/world/water"
)

// The pace of water that has been let go, in ticks. It is a little quicker than the real thing.
const (
	holeTicks    = 10 // to fill the hole
	spreadTicks  = 20 // for a tile sideways or upward
	fallTicks    = 2
	getAwayTicks = 15 // that a miner must have in hand
)

// How far ahead the springs are reckoned with when a hole is made. The surveys see to the rest.
const (
	streamTicks = 4 * shortestHorizon
	// floorTicks is for a hole in a floor. Whoever is beyond it may have a long way to come back.
	floorTicks = 12 * shortestHorizon
)

const (
	// leastSurge is the least water that can run deep along a level, in units.
	leastSurge = 150
	// thinnestSurge is the depth at which a surge has spread too thin to matter.
	thinnestSurge = 40
	// backsUp is how far over its course a surge may stand for a time, where its way out is narrow.
	backsUp = 3
)

// A surge is a quick reckoning of where water that is let go could be deep, on its way or at rest.
type surge struct {
	course   []world.Point       // in reading order
	arrivals map[world.Point]int // for each of those, in ticks after the hole is made
	streams  map[world.Point]int // the same for the ground that springs would soon drown by way of the hole
	volume   int
	outcome  water.Outcome
}

func (s surge) drowns(p world.Point) bool {
	_, onCourse := s.arrivals[p]
	return onCourse && s.outcome.Depth(p) >= water.DeepDepth
}

// runOff returns the units that an outcome moves, and whether any of them come from deep water. The streams
// that are running already are no part of a surge.
func (w *Watch) runOff(outcome water.Outcome) (units int, fromDeep bool) {
	for _, s := range outcome.Stretches {
		for p := range s.Area.Points() {
			if lost := w.layer.Depth(p) - s.Depth; lost > 0 && w.layer.Depth(p) > water.FilmDepth {
				units += lost
				fromDeep = fromDeep || w.tiles.IsDeep(p)
			}
		}
	}
	return units, fromDeep
}

// A front is how a surge comes to a tile.
type front struct {
	ticks int
	left  int // how many more tiles it may run deep for, along a level
}

// surgeOf follows the water of an outcome outward from a hole. It thins as it runs, and gathers again wherever it falls.
func (w *Watch) surgeOf(hole world.Point, outcome water.Outcome) surge {
	volume, fromDeep := w.runOff(outcome)
	s := surge{arrivals: map[world.Point]int{}, streams: map[world.Point]int{}, volume: volume, outcome: outcome}
	deepRun := 0
	if volume >= water.DeepDepth {
		deepRun = 1 + volume/thinnestSurge
	}
	first := front{ticks: holeTicks}
	if fromDeep && volume >= leastSurge {
		first.left = deepRun
	}
	wetted := w.wetted(outcome)
	var queue world.Queue[world.Point]
	queue.Push(world.KeyAt(holeTicks, hole), hole)
	fronts := map[world.Point]front{hole: first}
	for queue.Len() > 0 {
		_, p := queue.Pop()
		here := fronts[p]
		dropsThrough := volume < leastSurge && wetted[p.Below()]
		if here.left > 0 && !dropsThrough || outcome.Depth(p) >= water.DeepDepth {
			s.arrivals[p] = here.ticks
		}
		for _, step := range [...]world.Point{{Y: 1}, left, right, {Y: -1}} {
			next, there := p.Add(step), front{here.ticks + w.ticksToFill(p.Add(step)), here.left - 1}
			switch {
			case step.Y > 0:
				there = front{here.ticks + fallTicks, deepRun}
			case p == hole && w.layer.Depth(next.Above()) > 0: // it comes from above as well
				there.ticks = here.ticks + fallTicks
			}
			if earlier, met := fronts[next]; wetted[next] && (!met || there.ticks < earlier.ticks) {
				fronts[next] = there
				queue.Push(world.KeyAt(there.ticks, next), next)
			}
		}
	}
	s.course = inReadingOrder(s.arrivals)
	if s.drowns(hole) || len(s.course) > 0 && w.isOverAir(hole) {
		w.addLostFloor(s.arrivals, hole)
	}
	return s
}

// ticksToFill returns how long one tile holds a surge up. Water that is there already leaves less to fill.
func (w *Watch) ticksToFill(p world.Point) int {
	if depth := w.layer.Depth(p); depth >= water.WadingDepth {
		return max(water.DeepDepth-depth, 0) / unitsPerTick
	}
	return spreadTicks
}

// addStreams adds to a surge the ground that springs and running water would soon drown by way of a hole. They hold
// no dig back, but nobody must be there. It returns the tiles that its forecasts covered.
func (w *Watch) addStreams(s *surge, hole world.Point, change water.Change) (effort int) {
	if _, isSpring := w.layer.SpringAt(hole); !isSpring && w.layer.AtRest() {
		return 0
	}
	soonest, horizons := 0, []int{streamTicks / 4, streamTicks / 2, streamTicks}
	if w.isFloor(hole) {
		horizons = append(horizons, floorTicks)
	}
	for ahead, fed := range w.forecaster.LookAhead(change, horizons...) {
		if fed.Depth(w.crossing(hole)) >= water.DeepDepth {
			w.addLostFloor(s.streams, hole)
		}
		if ahead > streamTicks {
			break
		}
		for p := range fed.Drowned() {
			isHolesDoing := !w.isThreatened(p) || s.outcome.Depth(p) > w.layer.Depth(p)
			if _, onCourse := s.streams[p]; !onCourse && isHolesDoing && w.Terrain.Home(p) {
				s.streams[p] = max(soonest, holeTicks+w.ticksToFill(p)*p.Span(hole))
			}
		}
		effort, soonest = effort+sizeOf(fed), ahead
	}
	addEarlier(s.arrivals, s.streams)
	return effort
}

// addLostFloor counts the tile over a hole as lost. That is for a hole that fills, and for one over air, whose place
// is taken by some other way that the water may close.
func (w *Watch) addLostFloor(arrivals map[world.Point]int, hole world.Point) {
	if w.isFloor(hole) {
		arrivals[hole.Above()] = holeTicks
	}
}

// addEarlier adds some arrivals to others. Where both have a tile, the earlier counts.
func addEarlier(arrivals, more map[world.Point]int) {
	for p, ticks := range more {
		if known, isKnown := arrivals[p]; !isKnown || ticks < known {
			arrivals[p] = ticks
		}
	}
}

// isFloor reports whether a tile is all that gives footing to the one over it, where miners can walk.
func (w *Watch) isFloor(p world.Point) bool {
	return w.Terrain.Home(p.Above()) && !w.tiles.At(p.Above()).Climbable()
}

func (w *Watch) isOverAir(p world.Point) bool { return w.tiles.ShapeAt(p.Below())&world.Floor == 0 }

// crossing returns where a miner would tread to get past a hole in a floor.
func (w *Watch) crossing(hole world.Point) world.Point {
	if w.isOverAir(hole) {
		return hole.Below()
	}
	return hole
}

// wetted returns the tiles that the water of an outcome passes or rises in, and those just over them.
func (w *Watch) wetted(outcome water.Outcome) map[world.Point]bool {
	course := map[world.Point]bool{}
	if len(outcome.Stretches) == 0 {
		return course
	}
	top := outcome.Stretches[0].Area.Min.Y
	for _, s := range outcome.Stretches {
		for p := range s.Area.Points() {
			if w.tiles.IsDeep(p) || !s.Passed && s.Depth <= w.layer.Depth(p) {
				continue
			}
			course[p] = true
			for q := p.Above(); q.Y >= max(top, p.Y-backsUp) && water.Holds(w.tiles.At(q)); q = q.Above() {
				course[q] = true
			}
		}
	}
	return course
}

// barredStances returns the places within reach of a hole from which a miner could not outrun a surge.
func (w *Watch) barredStances(hole world.Point, s surge) (barred []world.Point) {
	calls := w.lastCalls(s.arrivals, 1)
	for _, p := range hole.Reach() {
		if ticks, inDanger := calls[p]; inDanger && ticks < getAwayTicks {
			barred = append(barred, p)
		}
	}
	return barred
}
