package flooding

import (
	"slices"

	"wheal/workmgr/internal/wire"
	"wheal/world"
	"wheal/world/water"
)

const (
	// leastRehearsed is the least depth beside a hole that could make a surge.
	leastRehearsed = 8
	longestSurge   = 60 * world.TicksPerSecond
	// rehearsedAhead is how far a survey runs the water on, when it is brisk.
	rehearsedAhead = 15 * world.TicksPerSecond
	// lessonTicks is how long a stance stays barred once a rehearsal has caught a miner there.
	lessonTicks = 60 * world.TicksPerSecond
)

// needsRehearsal reports whether a hole has enough known water behind it for a reckoning not to be trusted.
func (w *Watch) needsRehearsal(hole world.Point) bool {
	sides := []world.Point{hole, hole.Above(), hole.Add(left), hole.Add(right), hole.Below()}
	isWet := func(p world.Point) bool { return w.layer.Depth(p) >= leastRehearsed }
	return slices.ContainsFunc(sides, isWet) && !w.NearHiddenWater(hole)
}

// rehearsedRelease runs the water through a hole in a copy of the mine. It returns the release that this calls for, and
// the stances from which a miner would be caught.
func (w *Watch) rehearsedRelease(hole world.Point, s surge) (release wire.Release, barred []world.Point) {
	rehearsal := w.layer.Rehearse(w.Clock.Now(), longestSurge, water.Change{Opened: []world.Point{hole}})
	wading, deep, last := w.arrivalsOf(rehearsal)
	if len(deep) > 0 {
		w.addLostFloor(wading, hole)
		w.addLostFloor(deep, hole)
	}
	barred = w.caughtStances(hole, wading, deep)
	if !rehearsal.Spent {
		addEarlier(s.arrivals, deep)
		release = w.releaseOf(hole, s)
		release.Needs = last + leastRunTicks
		return release, barred
	}
	addEarlier(deep, s.streams)
	release = w.releaseUntil(hole, deep, last)
	// The real water drifts from the rehearsed, so the surveys must follow it for as long as it runs.
	release.Ticks = max(release.Ticks, rehearsal.Ticks)
	return release, barred
}

// RehearseHole returns the tiles that the water of an open hole is about to make deep, each with the ticks until it does.
func (w *Watch) RehearseHole(hole world.Point) (deepIn map[world.Point]int) {
	if w.needsRehearsal(hole) {
		_, deepIn, _ = w.arrivalsOf(w.layer.Rehearse(w.Clock.Now(), rehearsedAhead, water.Change{Opened: []world.Point{hole}}))
	}
	return deepIn
}

// arrivalsOf returns when a rehearsal's tiles turned to wading depth and to deep, and when the last at home turned deep.
func (w *Watch) arrivalsOf(rehearsal water.Rehearsal) (wading, deep map[world.Point]int, last int) {
	wading, deep = map[world.Point]int{}, map[world.Point]int{}
	for _, arrival := range rehearsal.Arrivals {
		wading[arrival.At], deep[arrival.At] = arrival.Wading, arrival.Deep
		if w.Terrain.Home(arrival.At) {
			last = arrival.Deep
		}
	}
	return wading, deep, last
}

// caughtStances returns the stances at a site from which a miner could neither keep ahead of the water, nor wade out before it is deep.
func (w *Watch) caughtStances(site world.Point, wading, deep map[world.Point]int) (caught []world.Point) {
	running, wadingOut := w.lastCalls(wading, 1), w.lastCalls(deep, wadingFactor)
	for _, p := range site.Reach() {
		ticks, inDanger := running[p]
		// A last call is for setting out from a tile. He is on it for one move more, and wading makes a move longer.
		if inDanger && max(ticks, wadingOut[p]) < wadingFactor*getAwayTicks {
			caught = append(caught, p)
		}
	}
	return caught
}

// releaseUntil returns a release that keeps the ground which some deep tiles cut off closed, until a little after the last has turned.
func (w *Watch) releaseUntil(site world.Point, deep map[world.Point]int, last int) wire.Release {
	ticks := last + leastRunTicks
	return wire.Release{At: site, Ground: inReadingOrder(w.lastCalls(deep, 1)), Since: w.Clock.Now(), Ticks: ticks, Needs: ticks}
}

// noteRehearsedRises adds to a survey the places where water would be deep only in passing. That is for brisk water with
// somebody in its way, and for water that has been let go, whose release knows nothing of the ground dug since.
func (w *Watch) noteRehearsedRises(note func(p world.Point, soonest int)) {
	isThreat := w.anyHoleRuns() || w.layer.Brisk() && slices.ContainsFunc(w.Roster.Workers(), w.hasDeadline)
	if !isThreat || len(w.deadlines) >= vastFlood {
		return
	}
	for _, arrival := range w.layer.Rehearse(w.Clock.Now(), rehearsedAhead, water.Change{}).Arrivals {
		note(arrival.At, arrival.Deep)
	}
}

// learn has the next rulings on an order bar some stances.
func (w *Watch) learn(hole world.Point, barred []world.Point) {
	review := w.reviewOf(hole)
	review.Unsafe, review.UnsafeUntil = barred, w.Clock.Now()+lessonTicks
}

// provedUnsafe returns the stances at a hole that a rehearsal has lately barred.
func (w *Watch) provedUnsafe(hole world.Point) []world.Point {
	if review := w.reviewOf(hole); review != nil && w.Clock.Now() < review.UnsafeUntil {
		return review.Unsafe
	}
	return nil
}

func (w *Watch) reviewOf(p world.Point) *wire.Review {
	if i, listed := w.findReview(p); listed {
		return &w.reviews[i]
	}
	return nil
}
