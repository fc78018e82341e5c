package workmgr

import (
	"slices"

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

	prospects world.Queue[prospect]
	fetches   map[fetchKey]fetch
	wakeAt    int
	passedUp  int  // jobs left to others
	sawWork   bool // some job was there to be had, if not by him
}

// A prospect waits in the queue twice: with a bound on its cost, and then with its price.
type prospect struct {
	lead
	priced *offer
}

const (
	// fartherThanBest is how much more than twice the cheapest job another may cost and still be considered.
	fartherThanBest = 10 * world.TicksPerSecond
	// mostPassedUp ends a search among so many busy workers that one more is not wanted there.
	mostPassedUp = 64
)

func (r *round) newLook(w *Worker, from world.Point, delay int) *look {
	r.outward.Spread(from)
	return &look{round: r, worker: w, from: from, delay: delay}
}

// offers returns the best few jobs for the worker, best first. Leads are cheap to find and dear to
// price, so each is priced only when nothing unseen could be better.
func (l *look) offers(most int) (offers []offer) {
	l.seen.Clear()
	if load := l.worker.Load; load.Count > 0 {
		l.consider(lead{heap: world.Heap{At: l.from, Kind: load.Kind, Place: world.Carried, Count: load.Count, Since: l.now()}})
	}
	for _, p := range l.Favoured {
		if l.graph.ConnectedToReach(l.from, p) {
			l.survey(slices.Values([]world.Point{p}))
		}
	}
	top := l.topTier()
	for more := true; more; {
		tiles, nearest, ok := l.outward.Next()
		l.effort++
		unseen := prospectKey(top, l.delay+nearest, world.Point{})
		for l.prospects.Len() > 0 && (!ok || l.Allocator == Batch && l.prospects.Least() <= unseen) {
			if found := l.takeProspect(); found != nil {
				if offers = append(offers, *found); len(offers) == most {
					return offers
				}
			}
		}
		if more = ok && l.passedUp < mostPassedUp && (len(offers) == 0 || l.delay+nearest < 2*offers[0].cost+fartherThanBest); more {
			l.survey(withinReachOf(tiles))
		}
	}
	return offers
}

func (l *look) takeProspect() *offer {
	_, p := l.prospects.Pop()
	if l.effort++; p.priced == nil {
		if priced, ok := l.price(p.lead); ok {
			l.sawWork = true
			l.prospects.Push(prospectKey(priced.Tier, priced.cost, priced.At), prospect{priced: &priced})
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
