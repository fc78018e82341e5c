package workmgr

import (
	"slices"

	"wheal/workmgr/internal/plan"
	"wheal/world"
)

// proofEffort is how many tiles one proof may look at before the step is simply left to its turn.
const proofEffort = 4000

// spoiledBy returns an earlier step of the plan that would become impossible if an order's next
// step were taken now, or nil if the plan would still hold.
//
// The plan is a proof, not a queue. Only the steps ranked before this one would see a different
// map, and of those only the ones whose stances it takes away. What it takes away stays the same
// until a step changes a tile that was looked at, so the plan is crossed in a few strides.
func (m *Manager) spoiledBy(o *Order) *plan.Step {
	if m.books.Allocator == Nearest || m.tiles.ShapeAt(o.At)&^m.nextTile(o).Shape() == 0 {
		return nil
	}
	own, effort := o.Ranks[m.nextStep(o)], 0
	var proved []plan.Step
	for rank := beforeAll; ; {
		f := m.futureAt(rank, o)
		dropped, cutOff := f.losses()
		for _, step := range m.stepsAround(append(dropped, cutOff...), rank-1, min(f.until, own-1)) {
			if step.At == o.At || slices.Contains(proved, step) {
				continue
			}
			if effort > proofEffort || !m.stillPossible(step, o, &effort) {
				return &step
			}
			proved = append(proved, step)
		}
		if f.until >= own {
			return nil
		}
		if effort += f.effort; effort > proofEffort {
			return &f.untilStep
		}
		rank = f.until + 1
	}
}

// stepsAround returns the steps within reach of some tiles that are ranked from first to last.
// The latest come first, since they have the fewest stances left.
func (m *Manager) stepsAround(tiles []world.Point, first, last int) (steps []plan.Step) {
	m.flooded.Clear()
	for _, p := range tiles {
		for _, q := range p.Reach() {
			o := m.orders.At(q)
			if o == nil || !m.flooded.Add(q) {
				continue
			}
			for step := m.nextStep(o); step <= building; step++ {
				if first <= o.Ranks[step] && o.Ranks[step] <= last {
					steps = append(steps, plan.Step{At: q, Build: step == building})
				}
			}
		}
	}
	slices.SortStableFunc(steps, func(a, b plan.Step) int { return m.rankOf(b) - m.rankOf(a) })
	return steps
}

func (m *Manager) rankOf(step plan.Step) int { return m.orders.At(step.At).Ranks[stepIndex(step)] }

// stillPossible reports whether a step has a stance at its turn, with another taken ahead of it.
func (m *Manager) stillPossible(step plan.Step, ahead *Order, effort *int) bool {
	before, after := m.futureAt(m.rankOf(step), ahead), m.futureAt(m.rankOf(step)+1, ahead)
	defer func() { *effort += before.effort + after.effort }()
	for _, p := range step.At.Reach() {
		if before.footing(p) && after.isHome(p) && before.isHome(p) {
			return true
		}
	}
	return false
}

// pending reports whether a step is yet to be taken.
func (m *Manager) pending(step plan.Step) bool {
	o := m.orders.At(step.At)
	return o != nil && stepIndex(step) >= m.nextStep(o)
}
