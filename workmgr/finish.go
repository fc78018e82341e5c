package workmgr

import (
	"slices"

	"wheal/regions"
	"wheal/world"
)

// How long a finished piece of work waits for its moment.
const (
	jobsInHandTicks = 5 * world.TicksPerSecond  // for other jobs to change the map, before it is given up
	passersByTicks  = 60 * world.TicksPerSecond // for others to get out of the way, before it fails
)

// Finish completes the job of a worker who has done its work, if that is still safe. If not he
// keeps the job and should ask again, or it ends unfinished.
func (m *Manager) Finish(w *Worker) {
	job, o := w.Job, m.orders.At(w.Job.At)
	v, h := m.judge(o), m.holdOn(o)
	if h.cause == forPlanning {
		return
	}
	if job.HeldSince == 0 {
		job.HeldSince = m.now()
	}
	waited := m.now() - job.HeldSince
	if h.cause != notHeld || !slices.Contains(v.safe, w.At) {
		if len(o.patch.crew) == 1 || waited > jobsInHandTicks {
			m.End(w, world.Quit)
		}
		return
	}
	inTheWay := m.clearTheWay(w, o)
	switch {
	case len(inTheWay) == 0:
		m.complete(w, o)
	case waited > passersByTicks:
		m.End(w, world.Failed)
	case slices.ContainsFunc(inTheWay, func(other *Worker) bool { return other.ID < w.ID && other.Job != nil && other.Job.HeldSince != 0 }):
		// The two may be waiting for each other.
		m.End(w, world.Quit)
	}
}

// clearTheWay returns the workers whom a job would harm, and asks those who are not at work to move.
func (m *Manager) clearTheWay(doer *Worker, o *Order) (inTheWay []*Worker) {
	lost := m.judge(o).lost
	if m.nextTile(o).Solid() {
		lost = append(slices.Clip(lost), o.At)
	}
	m.seen.Clear()
	for _, p := range lost {
		if m.seen.Add(p) {
			inTheWay = slices.AppendSeq(inTheWay, m.standingOn(p))
		}
	}
	inTheWay = slices.DeleteFunc(inTheWay, func(w *Worker) bool { return w == doer })
	for _, w := range inTheWay {
		if (w.Job == nil || w.Away) && (!w.GivingWay || m.seen.Has(w.Aside)) {
			w.Aside, w.GivingWay = m.refuge(w.At, o)
		}
	}
	return inTheWay
}

// refuge returns the nearest tile to p that is not in m.seen, and if possible one that no order will take.
func (m *Manager) refuge(p world.Point, o *Order) (best world.Point, found bool) {
	const unanchoredCost, doomedCost = 40, 400
	after, least := m.afterClaims(o), regions.Unlimited
	m.errand.Spread(p)
	for tiles, nearest, ok := m.errand.Next(); ok && nearest < least; tiles, nearest, ok = m.errand.Next() {
		for _, q := range tiles {
			cost, _ := m.errand.CostTo(q)
			if !m.lasting.Passable(q) {
				cost += unanchoredCost
			}
			if !after.footing(q) {
				cost += doomedCost
			}
			if cost < least && !m.seen.Has(q) {
				best, least, found = q, cost, true
			}
		}
	}
	return best, found
}

// StopGivingWay tells the manager that a worker has stepped aside, or has found that he cannot.
func (m *Manager) StopGivingWay(w *Worker) {
	w.GivingWay = false
	m.stir()
}
