package flooding

import (
	"slices"

	"wheal/workmgr/internal/kinds"
	"wheal/workmgr/internal/orders"
	"wheal/workmgr/internal/wire"
	"wheal/world"
	"wheal/world/water"
)

const (
	reviewTicks = world.TicksPerSecond
	// effortPerTick is how many tiles a forecast may cover for each tick until it is made again.
	effortPerTick = 50
	// reviewEffort is how many tiles the forecasts of one tick may cover, before the rest wait for the next.
	reviewEffort = 20_000
	// floodEffortPerTick is how many they may cover in the average tick while water flows, when every ruling is always in doubt.
	floodEffortPerTick = 100
)

// opensTile reports whether an order's next step lets water into a tile that has held it back.
func (w *Watch) opensTile(o *orders.Order) bool {
	return !o.Suspended && !water.Holds(w.tiles.At(o.At)) && water.Holds(w.Book.NextTile(o))
}

// MeetsWater reports whether water would come into a tile if it were opened, or may be hidden around it.
func (w *Watch) MeetsWater(p world.Point) bool {
	_, isSpring := w.layer.SpringAt(p)
	return isSpring && w.fog.Seen(p) || w.HoldsBackWater(p) || w.NearHiddenWater(p)
}

// needsRuling reports whether an order's next step meets water, or takes away a floor whose hole may soon fill.
// Such floors are many, so the order is first judged when it is about to be done, as is a wall that pushes water aside.
func (w *Watch) needsRuling(o *orders.Order) bool {
	if !w.opensTile(o) {
		return w.pushesWater(o)
	}
	return w.MeetsWater(o.At) || w.isFloor(o.At) && w.mayBeWetted(o.At)
}

// mayBeWetted reports whether moving water may come to a hole in a floor: a trickle that runs over it, water that is
// rising beside it, or water that has been let go elsewhere.
func (w *Watch) mayBeWetted(hole world.Point) bool {
	if w.layer.AtRest() {
		return false
	}
	reach := hole.Reach()
	return w.layer.Depth(hole.Above()) > 0 || slices.ContainsFunc(reach[:], w.isThreatened) || w.anyHoleRuns()
}

// HoldsBackWater reports whether known water would run into a tile if it were opened.
func (w *Watch) HoldsBackWater(p world.Point) bool {
	const film = 2 // so thin that it does not run
	for _, q := range [...]world.Point{p.Above(), p.Add(left), p.Add(right), p.Below()} {
		least := film
		if q.Y > p.Y {
			least = water.Full // it rises only under pressure
		}
		if w.layer.Depth(q) >= least && w.fog.Seen(q) {
			return true
		}
	}
	return false
}

var left, right = world.Pt(-1, 0), world.Pt(1, 0)

// noticeOrders starts to review the orders of an area that lie against water.
func (w *Watch) noticeOrders(area world.Rect) {
	for o := range w.Book.In(area) {
		if o.Ruling == nil && w.opensTile(o) && w.MeetsWater(o.At) {
			w.rule(o, &orders.Ruling{Finding: kinds.Unjudged}, w.Clock.Now())
		}
	}
	w.doubtRulings()
}

// rule gives an order a ruling, and says when it is next looked at.
func (w *Watch) rule(o *orders.Order, ruling *orders.Ruling, due int) {
	w.Book.Rule(o, ruling)
	i, listed := w.findReview(o.At)
	if !listed {
		w.reviews = slices.Insert(w.reviews, i, wire.Review{At: o.At})
	}
	w.reviews[i].Due, w.reviews[i].Stale = due, true
}

func (w *Watch) findReview(p world.Point) (index int, listed bool) {
	return slices.BinarySearchFunc(w.reviews, p, func(r wire.Review, p world.Point) int { return r.At.Compare(p) })
}

func (w *Watch) doubtRulings() {
	for i := range w.reviews {
		w.reviews[i].Stale = true
	}
}

// reviewRulings judges again the orders whose time has come. A ruling that nothing can have upset costs nothing.
func (w *Watch) reviewRulings() {
	now, effort, flowing := w.Clock.Now(), 0, w.layer.Flowing()
	if flowing && now < w.nextReview {
		return
	}
	first := 0
	if flowing {
		first = now // so that all get a turn
	}
	// Those that have no finding yet come first, or in a wet mine they could wait for minutes.
	for _, unjudged := range [...]bool{true, false} {
		for i := range w.reviews {
			r := &w.reviews[(first+i)%len(w.reviews)]
			o := w.Book.At(r.At)
			hasTurn := o != nil && o.Ruling != nil && (o.Ruling.Finding == kinds.Unjudged) == unjudged
			if !hasTurn || !w.isDue(r, o) || effort > reviewEffort {
				continue
			}
			j := w.judge(o)
			w.Book.Rule(o, j.ruling)
			effort += j.effort
			r.Due, r.Stale = now+reviewTicks+j.effort/effortPerTick, flowing
		}
	}
	if flowing {
		w.nextReview = now + effort/floodEffortPerTick
	}
	w.reviews = slices.DeleteFunc(w.reviews, func(r wire.Review) bool {
		o := w.Book.At(r.At)
		return o == nil || o.Ruling == nil
	})
}

func (w *Watch) isDue(r *wire.Review, o *orders.Order) bool {
	switch o.Ruling.Finding {
	case kinds.Unjudged:
		return r.Stale
	case kinds.WorkFirst:
		r.Stale = r.Stale || w.Book.At(o.Ruling.Place) == nil
	case kinds.GoodsFirst:
		r.Stale = r.Stale || !w.Checker.Haulable(o.Ruling.Place)
	}
	return w.Clock.Now() >= r.Due && (r.Stale || !w.layer.AtRest())
}
