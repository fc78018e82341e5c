package workmgr

import (
	"cmp"
	"slices"
	"sync/atomic"

	"wheal/workmgr/internal/plan"
	"wheal/world"
)

// A verdict is what taking an order's next step would do, as things stand. It lasts for one Version.
type verdict struct {
	version int64
	lost    []world.Point        // where a worker would be buried, dropped or stranded
	safe    []world.Point        // the stances from which it can be taken
	hold    atomic.Pointer[hold] // nil until it is asked for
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
	if v := o.verdict.Load(); v != nil && v.version == m.books.Version {
		return v
	}
	dropped, cutOff := m.futureAt(beforeAll, o).losses()
	v := &verdict{version: m.books.Version}
	v.safe = make([]world.Point, 0, 3)
	v.lost = append(dropped, slices.DeleteFunc(cutOff, func(p world.Point) bool { return !m.home(p) })...)
	for _, p := range o.At.Reach() {
		if m.graph.Passable(p) && !slices.Contains(v.lost, p) && !m.underminesDepot(o) {
			v.safe = append(v.safe, p)
		}
	}
	o.verdict.Store(v)
	return v
}

// holdOn returns why an order's next step must wait, whoever would take it.
func (m *Manager) holdOn(o *Order) hold {
	v := m.judge(o)
	if v.hold.Load() == nil {
		v.hold.Store(new(m.findHold(o, v)))
	}
	return *v.hold.Load()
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
		if m.occupied(p) && !m.canLeave(p, v) {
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
