package flooding

import (
	"slices"

	"wheal/workmgr/internal/jobs"
	"wheal/world"
	"wheal/world/water"
)

const (
	surveyTicks     = world.TicksPerSecond
	calmSurveyTicks = 3 * world.TicksPerSecond // while no water threatens anyone
	// A survey asks what will be deep after the shortest time, after twice that, and so on to the longest.
	shortestHorizon = 5 * world.TicksPerSecond
	longestHorizon  = 32 * shortestHorizon
	// marginTicks covers the time to the next survey, and a miner's time to turn round.
	marginTicks = 4 * world.TicksPerSecond
	// wadingFactor is how much longer a move takes where the water is on its way up.
	wadingFactor = 2
	vastFlood    = 1000 // tiles with a deadline
)

// horizons has the two ends first. Springs flood most in the long run, and water that a pump has yet to lift floods most in
// the short, so if neither floods anything there is no need to ask about the rest.
var horizons = []int{shortestHorizon, longestHorizon, 2 * shortestHorizon, 4 * shortestHorizon, 8 * shortestHorizon, 16 * shortestHorizon}

// surveySoon brings the next survey forward, unless surveys are costly now and one is due within the margin anyway.
func (w *Watch) surveySoon() {
	if len(w.deadlines) < vastFlood {
		w.nextSurvey = min(w.nextSurvey, w.Clock.Now()+surveyTicks/2)
	}
}

// survey works out by when each place must be left, and closes the ground whose time has come.
func (w *Watch) survey() {
	now := w.Clock.Now()
	w.dropSpentReleases()
	deadlines := w.lastCalls(w.deepIn(), wadingFactor)
	for p, ticks := range deadlines {
		deadlines[p] = now + ticks - marginTicks
	}
	if len(deadlines)+len(w.deadlines) > 0 {
		w.Clock.Changed()
	}
	w.setDeadlines(deadlines)
	w.closeGround()
	w.nextSurvey = now + calmSurveyTicks
	if len(w.releases) > 0 || w.anyoneIsPumping() || slices.ContainsFunc(w.Roster.Workers(), w.hasDeadline) {
		w.nextSurvey = now + surveyTicks
	}
}

// hasDeadline reports whether a worker is on ground that must be left in time, or is on his way to some.
func (w *Watch) hasDeadline(worker *jobs.Worker) bool {
	return w.isThreatened(worker.At) || worker.Job != nil && w.isThreatened(worker.Job.Stance)
}

// isThreatened reports whether the last survey set a time by which a tile must be left.
func (w *Watch) isThreatened(p world.Point) bool {
	_, limited := w.deadlines[p]
	return limited
}

func (w *Watch) setDeadlines(deadlines map[world.Point]int) {
	w.deadlines = deadlines
	w.Terrain.SetDeadlines(deadlines)
}

// deepIn returns the ground at home that water is coming to, and for each tile the least time before it is deep.
func (w *Watch) deepIn() map[world.Point]int {
	ticks := map[world.Point]int{}
	if w.layer.AtRest() {
		return ticks
	}
	note := func(p world.Point, soonest int) {
		if !w.Terrain.Home(w.wayUnder(p)) {
			return
		}
		if known, isKnown := ticks[p]; !isKnown || soonest < known {
			ticks[p] = soonest
		}
	}
	var soon water.Outcome
	for horizon, outcome := range w.forecaster.LookAhead(water.Change{Stopped: w.doomedPumps()}, horizons...) {
		soonest := horizon / 2
		if horizon == shortestHorizon {
			soon, soonest = outcome, 0
		}
		for i, s := range outcome.Stretches {
			isNoted := horizon != shortestHorizon && soon.Stretches[i].Depth >= water.DeepDepth
			if s.Depth < water.DeepDepth || isNoted {
				continue
			}
			for p := range s.Area.Points() {
				note(p, soonest)
			}
		}
		if horizon == longestHorizon && len(ticks) == 0 {
			break
		}
	}
	w.noteRehearsedRises(note)
	if w.anyPumpDelivers() {
		w.noteMeasuredRises(soon, note)
	}
	return ticks
}

// anyPumpDelivers reports whether some pump is lifting water that stays in the mine. No forecast counts that.
func (w *Watch) anyPumpDelivers() bool {
	return slices.ContainsFunc(w.layer.Pumps(), func(pump water.Pump) bool {
		_, outlet := w.layer.Outlet(pump)
		return outlet == water.Beside && w.layer.Lifted(pump) > 0 && !w.layer.CarriesOff(pump)
	})
}

// noteMeasuredRises takes each surface to go on rising as it has.
func (w *Watch) noteMeasuredRises(outcome water.Outcome, note func(p world.Point, soonest int)) {
	const ticksPerMinute = 60 * world.TicksPerSecond
	for _, s := range outcome.Stretches {
		if s.Depth == 0 || s.Depth >= water.DeepDepth {
			continue
		}
		trend, stands := w.layer.TrendAt(s.Area.Min)
		if !stands || trend.Rise <= 0 {
			continue
		}
		if soonest := (water.DeepDepth - s.Depth) * ticksPerMinute / trend.Rise; soonest < longestHorizon {
			for p := range s.Area.Points() {
				note(p, soonest)
			}
		}
	}
}
