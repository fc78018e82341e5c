package workmgr

import (
	"cmp"
	"slices"

	"wheal/workmgr/internal/plan"
	"wheal/world"
)

// A verdict is what taking an order's next step would do, as things stand. It lasts for one Version.
type verdict struct {
	version int64
	lost    []world.Point // where a worker would be buried, dropped or stranded
	safe    []world.Point // the stances from which it can be taken
	hold    *hold         // nil until it is asked for
}

// A hold is the reason why a safe step must wait.
type hold struct {
	cause holdCause
	at    world.Point
	step  *plan.Step
}

type holdCause uint8

const (
	notHeld     holdCause = iota
	forPlanning           // its patch has no plan yet
	forStep               // it would spoil an earlier step
	forGoods              // it would cut off loose items
	forWorker             // it would drop a worker who has nowhere to go
	forStance             // it would take the stance of a job in hand
)

// judge applies the safety rule to an order's next step.
func (m *Manager) judge(o *Order) *verdict {
	if o.verdict == nil {
		o.verdict = &verdict{}
	}
	v := o.verdict
	if v.version == m.Version {
		return v
	}
	dropped, cutOff := m.futureAt(beforeAll, o).losses()
	*v = verdict{version: m.Version, safe: v.safe[:0]}
	v.lost = append(dropped, slices.DeleteFunc(cutOff, func(p world.Point) bool { return !m.home(p) })...)
	for _, p := range o.At.Reach() {
		if m.graph.Passable(p) && !slices.Contains(v.lost, p) && !m.underminesDepot(o) {
			v.safe = append(v.safe, p)
		}
	}
	return v
}

// holdOn returns why an order's next step must wait, whoever would take it.
func (m *Manager) holdOn(o *Order) hold {
	v := m.judge(o)
	if v.hold == nil {
		h := m.findHold(o, v)
		v.hold = &h
	}
	return *v.hold
}

func (m *Manager) findHold(o *Order, v *verdict) hold {
	if m.beingPlanned(o) {
		return hold{cause: forPlanning}
	}
	step := o.HeldBy
	if step == nil || !m.pending(*step) {
		step = cmp.Or(m.propAwaited(o), m.spoiledBy(o))
	}
	if step != nil {
		return hold{forStep, step.At, step}
	}
	if at, ok := m.goodsCutOff(o, v); ok {
		return hold{cause: forGoods, at: at}
	}
	for _, p := range v.lost {
		if m.standing.At(p) > 0 && !m.canLeave(p, v) {
			return hold{cause: forWorker, at: p}
		}
	}
	if w := m.stanceTaken(o, v); w != nil {
		return hold{cause: forStance, at: w.Job.At}
	}
	return hold{}
}

// canLeave reports whether a worker on a doomed tile has somewhere else to be.
func (m *Manager) canLeave(p world.Point, v *verdict) bool {
	if m.home(p) {
		return true
	}
	for q := range reachOf(p).Grow(1).Points() {
		if m.graph.Connected(p, q) && !slices.Contains(v.lost, q) {
			return true
		}
	}
	return false
}

// afterClaims returns the map as it will be when the jobs in hand are done, with a step in question.
func (m *Manager) afterClaims(o *Order) *future {
	f := m.futureAt(beforeAll, o)
	f.claimed = true
	return f
}

// stanceTaken returns a worker whose stance would not survive the step, now or after the jobs in hand.
func (m *Manager) stanceTaken(o *Order, v *verdict) *Worker {
	if !slices.ContainsFunc(o.patch.crew, func(w *Worker) bool { return w != o.holder }) {
		return nil
	}
	dropped, cutOff := m.afterClaims(o).losses()
	lost := slices.Concat(v.lost, dropped, cutOff)
	for _, w := range o.patch.crew {
		if w != o.holder && slices.Contains(lost, w.Job.Stance) {
			return w
		}
	}
	return nil
}

// stanceLasts reports whether a safe stance will still be safe when the jobs in hand are done.
func (m *Manager) stanceLasts(o *Order, stance world.Point) bool {
	if len(o.patch.crew) == 0 {
		return true
	}
	with, without := m.afterClaims(o), m.afterClaims(o)
	without.ahead = false
	if !m.home(stance) {
		return with.footing(stance) && without.footing(stance)
	}
	return with.isHome(stance) && without.isHome(stance)
}

// goodsCutOff returns a tile with loose items that could be hauled now, and not after the step.
func (m *Manager) goodsCutOff(o *Order, v *verdict) (world.Point, bool) {
	if m.Allocator == Nearest {
		return world.Point{}, false
	}
	after := m.futureAt(beforeAll, o)
	m.heaped.Clear()
	for _, p := range append([]world.Point{o.At}, v.lost...) {
		for _, q := range p.Reach() {
			if m.heaped.Add(q) && after.shapeAt(q)&world.Open != 0 && m.haulable(q) && !after.canFetch(q, v) {
				return q, true
			}
		}
	}
	return world.Point{}, false
}

func (m *Manager) haulable(p world.Point) bool {
	wanted := func(heap world.Heap) bool {
		return heap.Place == world.Loose && m.Hauling[heap.Kind] > 0 && !m.barred(p)
	}
	return slices.ContainsFunc(m.goods.At(p), wanted) && m.graph.ConnectedToReach(m.tiles.Depot(), p) &&
		slices.ContainsFunc(m.workers, func(w *Worker) bool { return w.Duties[HaulDuty] > 0 && m.home(w.At) })
}

// canFetch reports whether an item let go at p would come to rest within reach of home.
func (f *future) canFetch(p world.Point, v *verdict) bool {
	reach := world.RestingPlace(f.shapeAt, p).Reach()
	kept := func(q world.Point) bool { return f.home(q) && !slices.Contains(v.lost, q) }
	gained := func(q world.Point) bool { return !f.home(q) && f.isHome(q) }
	return slices.ContainsFunc(reach[:], kept) || slices.ContainsFunc(reach[:], gained)
}
