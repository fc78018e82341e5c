package workmgr

import (
	"wheal/world"
)

// An offer is a job that one worker could take now, and what it would cost.
type offer struct {
	lead
	Job
	walk int // ticks until he would begin the work
	cost int // what decides among the jobs of a tier
}

// A look is one worker's search for work, outward through the regions.
type look struct {
	*round
	worker *Worker
	from   world.Point
	delay  int // ticks until he is free

	top      int // no job has a higher tier for him, the overdue aside
	loose    int // items in the colony that want hauling
	fetches  map[fetchKey]fetch
	wakeAt   int
	passedUp int  // jobs left to others
	sawWork  bool // some job was there to be had, if not by him
}

// A prospect waits in the queue up to three times: with the bound of a straight line on its cost,
// with that of the real walk, and with its price.
type prospect struct {
	lead
	beside  []world.Point // in place of a lead: tiles that may have heaps within reach
	bounded bool
	priced  *offer
}

const (
	// fartherThanBest is how much more than twice the cheapest job another may cost and still be considered.
	fartherThanBest = 10 * world.TicksPerSecond
	// mostPassedUp ends a search among so many busy workers that one more is not wanted there.
	mostPassedUp = 64
	// hastyEffort ends a search while plans are being made. Each, when it comes, has him look again.
	hastyEffort = 500
)

func (r *round) newLook(w *Worker, from world.Point, delay int) *look {
	r.outward.Spread(from)
	return &look{round: r, worker: w, from: from, delay: delay, loose: r.looseToHaul()}
}

// offers returns the best few jobs for the worker, best first. Leads are cheap to find and dear to
// price, so each is priced only when nothing unseen could be better.
func (l *look) offers(most int) (offers []offer) {
	l.seen.Clear()
	l.prospects.Clear()
	l.gleaned.Clear()
	l.surveyed, l.top = l.surveyed[:0], l.topTier()
	if load := l.worker.Load; load.Count > 0 {
		l.consider(lead{heap: world.Heap{At: l.from, Kind: load.Kind, Place: world.Carried, Count: load.Count, Since: l.now()}})
	}
	for _, p := range l.books.Favoured {
		if l.graph.ConnectedToReach(l.from, p) {
			l.considerOverdue(p)
		}
	}
	for more, began := true, l.effort; more; {
		tiles, nearest, ok := l.outward.Next()
		l.effort++
		unseen := prospectKey(l.top, l.delay+nearest, world.Point{})
		for l.prospects.Len() > 0 && (!ok || l.books.Allocator == Batch && l.prospects.Least() <= unseen) {
			if found := l.takeProspect(); found != nil {
				if offers = append(offers, *found); len(offers) == most {
					return offers
				}
			}
		}
		tired := l.passedUp >= mostPassedUp/l.thrift() || l.plansAwaited && l.books.Allocator == Batch && l.effort > began+hastyEffort
		if more = ok && !tired && (len(offers) == 0 || l.delay+nearest < 2*offers[0].cost+fartherThanBest); more {
			l.survey(tiles, nearest)
		}
	}
	return offers
}

func (l *look) takeProspect() *offer {
	_, p := l.prospects.Pop()
	switch {
	case p.beside != nil:
		l.considerHeaps(withinReachOf(p.beside))
		return nil
	case p.priced == nil && !p.bounded:
		l.consider(p.lead)
		return nil
	}
	if l.effort++; p.priced == nil {
		if priced, ok := l.price(p.lead); ok {
			l.sawWork = true
			l.prospects.Push(prospectKey(priced.Tier, priced.cost, priced.At), prospect{priced: new(priced)})
		}
		return nil
	}
	if l.leftToOthers(l.worker, *p.priced) {
		l.passedUp++
		return nil
	}
	return p.priced
}

const costBits = 31

func prospectKey(tier, cost int, at world.Point) int64 {
	return int64(urgentTier-tier)<<(costBits+24) + world.KeyAt(cost, at)
}

func (l *look) wakeBy(tick int) {
	if l.wakeAt == 0 || tick < l.wakeAt {
		l.wakeAt = tick
	}
}
