package flooding

import (
	"slices"

	"wheal/workmgr/internal/jobs"
	"wheal/workmgr/internal/kinds"
	"wheal/workmgr/internal/orders"
	"wheal/workmgr/internal/wire"
	"wheal/world"
	"wheal/world/water"
)

const (
	// unitsPerTick is what passes a hole one tile wide.
	unitsPerTick = 5
	// leastRunTicks is how long the ground stays closed after any release.
	leastRunTicks = 3 * world.TicksPerSecond
)

// MayLetGo is asked when a worker's step is otherwise ready. If the step would let water go, the water is judged
// once more, its course is closed, and the answer is no until everyone else has left. The worker may lose his job.
func (w *Watch) MayLetGo(worker *jobs.Worker, o *orders.Order) bool {
	if !w.Enabled() {
		return true
	}
	if w.stopsPump(o) && !w.isReadyForPumpToStop(worker) {
		return false
	}
	if !w.needsRuling(o) {
		return true
	}
	i := slices.IndexFunc(w.releases, func(r wire.Release) bool { return r.Worker != 0 })
	if i >= 0 && (w.releases[i].Worker != worker.ID || !w.isClear(w.releases[i].Ground, worker)) {
		return false // one at a time, or two might each wait for the other to leave
	}
	j := w.judge(o)
	w.rule(o, j.ruling, w.Clock.Now()+reviewTicks)
	if j.ruling.Finding != kinds.MayGo || slices.Contains(j.ruling.Barred, worker.At) {
		w.Roster.Quit(worker)
		return false
	}
	release, barred := w.releaseFor(o, j.surge)
	if slices.Contains(barred, worker.At) {
		w.learn(o.At, barred)
		w.rule(o, w.judge(o).ruling, w.Clock.Now()+reviewTicks)
		w.Roster.Quit(worker)
		return false
	}
	// A course that nobody can walk to yet may be open to them once the hole is made.
	if len(release.Ground)+len(j.surge.course) == 0 && i < 0 && !w.NearHiddenWater(o.At) {
		return true
	}
	isClear := w.isClear(release.Ground, worker)
	if !isClear {
		release.Worker = worker.ID
	}
	if i >= 0 {
		w.releases = slices.Delete(w.releases, i, i+1)
	}
	w.releases = append(w.releases, release)
	if !isClear {
		w.closeGround()
	}
	return isClear
}

// releaseFor returns the release for an order's next step, and any stances that its ruling did not bar and should have.
func (w *Watch) releaseFor(o *orders.Order, s surge) (release wire.Release, barred []world.Point) {
	if w.pushesWater(o) {
		return w.wallRelease(o.At)
	}
	return w.holeRelease(o.At, s)
}

func (w *Watch) holeRelease(hole world.Point, s surge) (release wire.Release, barred []world.Point) {
	if w.needsRehearsal(hole) {
		return w.rehearsedRelease(hole, s)
	}
	return w.releaseOf(hole, s), nil
}

func (w *Watch) releaseOf(hole world.Point, s surge) wire.Release {
	farthest := 0
	for _, p := range s.course {
		farthest = max(farthest, s.arrivals[p])
	}
	ticks := leastRunTicks + farthest + 2*s.volume/unitsPerTick
	return wire.Release{At: hole, Ground: inReadingOrder(w.lastCalls(s.arrivals, 1)), Since: w.Clock.Now(), Ticks: ticks}
}

// isClear reports whether nobody but one worker is on some ground, which is in reading order.
func (w *Watch) isClear(ground []world.Point, but *jobs.Worker) bool {
	return !slices.ContainsFunc(w.Roster.Workers(), func(other *jobs.Worker) bool {
		_, isThere := slices.BinarySearchFunc(ground, other.At, world.Point.Compare)
		return isThere && other != but
	})
}

// isReleasing reports whether a worker stands ready to let water go, and so may stay on closed ground.
func (w *Watch) isReleasing(worker *jobs.Worker) bool {
	return worker.Job != nil && !worker.Away && slices.ContainsFunc(w.releases, func(r wire.Release) bool {
		return r.Worker == worker.ID && r.At == worker.Job.At
	})
}

// HoleBeside returns a hole within reach of a tile, through which water has been let go and may still be running.
func (w *Watch) HoleBeside(p world.Point) (hole world.Point, found bool) {
	for _, r := range slices.Backward(w.releases) {
		if w.isOpenHole(r) && p.Reaches(r.At) {
			return r.At, true
		}
	}
	return hole, false
}

// isOpenHole reports whether the last stroke of a release has been taken, and made a hole and not a wall.
func (w *Watch) isOpenHole(r wire.Release) bool {
	return r.Worker == 0 && water.Holds(w.tiles.At(r.At))
}

// anyHoleRuns reports whether water that was let go through a hole may still be on its way.
func (w *Watch) anyHoleRuns() bool { return slices.ContainsFunc(w.releases, w.isOpenHole) }

// followReleases closes the ground behind a hole or a wall that has just been made, and opens it if the worker has given up.
func (w *Watch) followReleases() {
	changed := false
	for i, r := range w.releases {
		isFresh := r.Worker == 0 && r.Since == w.Clock.Now()-1
		changed = changed || isFresh
		if isFresh && w.isOpenHole(r) {
			// Only now is hidden water known, and only now can the hole and what lies behind it be walked to.
			seen, _ := w.holeRelease(r.At, w.surgeOf(r.At, w.forecaster.Settle(water.Change{Opened: []world.Point{r.At}})))
			r.Ground, r.Ticks, r.Needs = union(r.Ground, seen.Ground), max(r.Ticks, seen.Ticks), max(r.Needs, seen.Needs)
			w.releases[i] = r
		}
	}
	w.releases = slices.DeleteFunc(w.releases, func(r wire.Release) bool {
		holder := w.Roster.Holder(r.At)
		givenUp := r.Worker != 0 && (holder == nil || !w.isReleasing(holder))
		changed = changed || givenUp
		return givenUp
	})
	if changed {
		w.closeGround()
	}
}

// dropSpentReleases forgets those whose water has run, or has had time to.
func (w *Watch) dropSpentReleases() {
	w.releases = slices.DeleteFunc(w.releases, func(r wire.Release) bool {
		age := w.Clock.Now() - r.Since
		if r.Worker != 0 || age < max(leastRunTicks, r.Needs) {
			return false
		}
		left, _ := w.runOff(w.forecaster.Settle(water.Change{Opened: []world.Point{r.At}}))
		return age >= r.Ticks || left < water.DeepDepth || w.layer.AtRest()
	})
}

// union returns the tiles of two lists, in reading order.
func union(a, b []world.Point) []world.Point {
	tiles := slices.Concat(a, b)
	slices.SortFunc(tiles, world.Point.Compare)
	return slices.Compact(tiles)
}
