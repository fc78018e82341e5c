package flooding

import (
	"slices"

	"wheal/regions/nav"
	"wheal/workmgr/internal/jobs"
	"wheal/world"
	"wheal/world/water"
)

// markFor returns the mark that a tile should have. Water that has not been seen has none.
func (w *Watch) markFor(p world.Point) world.Mark {
	if w.tiles.At(p).Solid() {
		return 0
	}
	return [...]world.Mark{water.Dry: 0, water.Wading: world.Wading, water.Deep: world.Deep}[w.layer.Band(p)]
}

func (w *Watch) isMarkedRight(p world.Point) bool {
	mark := w.markFor(p)
	return w.tiles.Marked(p, world.Wading) == (mark == world.Wading) && w.tiles.Marked(p, world.Deep) == (mark == world.Deep)
}

// tilesChanged follows every edit of the map, which may have shown water, or changed where it would go.
func (w *Watch) tilesChanged(area world.Rect) {
	touchesWater := w.touchesWater(area)
	w.layer.TilesChanged(area)
	w.markWaterIn(area)
	w.doubtRulings()
	if touchesWater || w.anyHoleRuns() {
		w.surveySoon()
	}
}

// touchesWater reports whether there is water or a spring in an area, or next to it.
func (w *Watch) touchesWater(area world.Rect) bool {
	for p := range area.Grow(1).Points() {
		if _, isSpring := w.layer.SpringAt(p); isSpring || w.layer.Depth(p) > 0 {
			return true
		}
	}
	return false
}

func (w *Watch) markWaterIn(area world.Rect) {
	var wrong []world.Point
	for p := range area.Clip(w.tiles.Bounds()).Points() {
		if !w.isMarkedRight(p) {
			wrong = append(wrong, p)
		}
	}
	w.bandsChanged(wrong)
}

// bandsChanged brings the marks, the graphs, the plans and the jobs into line with the water of some tiles.
func (w *Watch) bandsChanged(tiles []world.Point) {
	tiles = slices.DeleteFunc(slices.Clone(tiles), w.isMarkedRight)
	if len(tiles) == 0 {
		return
	}
	// Most of a lake is far from any floor, and nobody's concern.
	matters := slices.ContainsFunc(tiles, w.concernsWork)
	reshaped := w.Terrain.SetWater(tiles, w.markFor)
	w.Book.RepairStableGraph(reshaped...)
	w.doubtRulings()
	if !matters {
		return
	}
	for _, p := range tiles {
		w.noticeOrders(nav.Reach(p))
	}
	for _, run := range reshaped {
		if slices.ContainsFunc(slices.Collect(run.Points()), w.concernsWork) {
			w.Planner.MarkForReplan(run)
		}
	}
	if len(reshaped) > 0 {
		w.recallBarred()
	}
	w.surveySoon()
	w.Clock.Changed()
}

// concernsWork reports whether the water of a tile could change a move, a plan, or what can be fetched.
func (w *Watch) concernsWork(p world.Point) bool {
	if w.Book.AnyInReach(p) || w.Book.AnyInReach(p.Below()) {
		return true
	}
	return w.tiles.Footing(p) || w.tiles.Footing(p.Below())
}

// recallBarred ends the jobs and the claims that water, or the fence of closing ground, has put out of reach.
func (w *Watch) recallBarred() {
	graph := w.Terrain.Graph()
	for _, worker := range w.Roster.Workers() {
		isFalling := !graph.Passable(worker.At) && !w.tiles.IsDeep(worker.At)
		if isFalling || w.isReleasing(worker) {
			continue
		}
		barred := func(p world.Point, place world.Place) bool {
			return place != world.OnSite && w.tiles.IsDeep(p) && p != w.tiles.Depot() || !graph.ConnectedToReach(worker.At, p)
		}
		if job := worker.Job; job != nil {
			lostStance := job.Kind.ChangesTile() && !graph.Connected(worker.At, job.Stance)
			if lostStance || slices.ContainsFunc(job.Stops, func(stop jobs.Stop) bool { return barred(stop.At, stop.Place) }) {
				w.Roster.Quit(worker)
			}
		}
		if claim := worker.Claim; claim != nil && barred(claim.At, claim.Place) {
			w.Roster.Unclaim(worker)
		}
	}
}
