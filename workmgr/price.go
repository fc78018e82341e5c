package workmgr

import (
	"cmp"
	"slices"

	"wheal/regions"
	"wheal/world"
)

// price turns a lead into an offer, if the worker may take it now.
func (l *look) price(found lead) (priced offer, ok bool) {
	priced.lead = found
	priced.Work, priced.At, priced.Tier = l.describe(l.worker, found)
	if priced.Tier == 0 || l.lockedUntil(l.worker, priced.Work, priced.At) != 0 {
		return priced, false
	}
	if found.order == nil {
		ok = l.priceHaul(&priced)
	} else if ok = l.priceStep(&priced); ok && priced.Work == Delivering {
		ok = l.priceDelivery(&priced)
	}
	priced.cost = l.score(priced.Work, priced.At, priced.walk) + 1
	if l.Skilled && l.Allocator == Batch && priced.Work.ChangesTile() {
		// What he would take over the best hand's time, so that the bound on a lead's cost still holds.
		priced.cost += priced.Ticks - ticksAtSkill(l.ticksFor(priced.Work, found.order), TopSkill)
	}
	priced.Due += l.now() + priced.walk + priced.Ticks
	priced.walk += l.delay
	return priced, ok
}

// priceStep finds the nearest stance from which the next step of an order may be taken.
func (l *look) priceStep(priced *offer) bool {
	o := priced.order
	if l.orders.At(o.At) != o || o.holder != nil || l.KeptOut(o.At) {
		return false
	}
	if o.HeldBy != nil && l.pending(*o.HeldBy) {
		l.chase(o, hold{forStep, o.HeldBy.At, o.HeldBy})
		return false
	}
	stances := make([]find, 0, 9)
	for _, p := range l.judge(o).safe {
		if cost, ok := l.outward.CostTo(p); ok && !l.KeptOut(p) {
			stances = append(stances, find{Stop{At: p}, cost})
		}
	}
	if len(stances) == 0 {
		return false
	}
	if h := l.holdOn(o); h.cause != notHeld && (priced.Work != Delivering || h.cause != forStance) {
		l.chase(o, h)
		return false
	}
	slices.SortStableFunc(stances, func(a, b find) int { return cmp.Compare(a.cost, b.cost) })
	for _, stance := range stances {
		if priced.Work == Delivering || l.stanceLasts(o, stance.At) {
			priced.Stance, priced.walk, priced.Ticks = stance.At, stance.cost, l.worker.ticksAt(priced.Work, l.ticksFor(priced.Work, o))
			return true
		}
	}
	return false
}

// A call is a heap that holds up an order of some level, and is hauled as urgently.
type call struct {
	At    world.Point
	Level int
}

func (m *Manager) calledIn(p world.Point) int {
	if i := slices.IndexFunc(m.CalledIn, func(c call) bool { return c.At == p }); i >= 0 {
		return m.CalledIn[i].Level
	}
	return 0
}

// chase notes what a held order is waiting for, and lends that the order's level.
func (m *Manager) chase(o *Order, h hold) {
	switch h.cause {
	case forStep:
		if o.HeldBy = h.step; m.orders.At(h.at).level() < o.level() {
			other := m.orders.At(h.at)
			m.amend(other, func() { other.Lent = o.level() })
		}
	case forGoods:
		if m.calledIn(h.at) < o.level() {
			m.CalledIn = append(slices.DeleteFunc(m.CalledIn, func(c call) bool { return c.At == h.at }), call{h.at, o.level()})
			m.stir()
		}
	}
}

// score returns what decides among jobs of one tier.
func (l *look) score(work Work, at world.Point, walk int) int {
	loose := 0
	for _, kind := range world.Items {
		loose += l.goods.Total(kind, world.Loose) * min(l.Hauling[kind], 1)
	}
	if l.Allocator == Nearest {
		return classicScore(work, at.Sub(l.from), loose, len(l.workers))
	}
	if work != Hauling {
		return l.delay + walk
	}
	// While little lies about the face comes first. As armfuls pile up, a haul gets to cost less than the next tile.
	const effort = 4 * world.TicksPerSecond
	weights := [...]int{300, 150, 50, 10, 2}
	return l.delay + (walk+effort)*weights[min(loose/(world.Armful*len(l.workers)), len(weights)-1)]/100
}

// classicScore is the square of the distance in a straight line, in twentieths, and weighted for a loose item.
func classicScore(work Work, offset world.Point, loose, workers int) int {
	square := offset.X*offset.X + offset.Y*offset.Y
	if work != Hauling {
		return 20 * square
	}
	weights := [...]int{19, 16, 13, 8}
	return weights[min(max(loose-1, 0)/min(3*workers, 200), len(weights)-1)]*square + 20*9
}

// walkTo returns the nearest tile within reach of p, and the walk there.
func (l *look) walkTo(p world.Point) (world.Point, int, bool) {
	return l.outward.Nearest(reachOf(p), regions.Unlimited)
}
