package workmgr

import (
	"cmp"
	"slices"

	"wheal/workmgr/internal/plan"
	"wheal/world"
)

// The effort of planning in one tick, in tiles looked at. A large colony gives more orders at once.
const (
	planningEffort          = 100_000
	planningEffortPerWorker = 20
)

// plan spends one tick's effort on the patches that have no plan, the smallest first, and then on access.
func (m *Manager) plan() {
	if len(m.books.Unsettled) > 0 {
		m.restartSurveys()
		m.regroup()
	}
	m.patches = slices.DeleteFunc(m.patches, func(p *patch) bool {
		if p.open == 0 {
			m.worked.remove(p.Area, p)
		}
		return p.open == 0
	})
	var waiting []*patch
	for _, p := range m.patches {
		if p.Stale {
			m.callInLoans(p)
		}
		if !p.Planned {
			waiting = append(waiting, p)
		}
	}
	slices.SortStableFunc(waiting, func(a, b *patch) int { return cmp.Compare(a.open, b.open) })
	effort := planningEffort + planningEffortPerWorker*len(m.workers)
	for _, p := range waiting {
		if effort > 0 {
			effort -= m.planPatch(p, effort)
		}
	}
	m.plansAwaited = slices.ContainsFunc(waiting, func(p *patch) bool { return !p.Planned })
	m.survey(effort)
}

func (m *Manager) callInLoans(p *patch) {
	p.Stale = false
	for _, o := range p.orders {
		if o.patch == p && o.Lent != 0 {
			m.amend(o, func() { o.Lent = 0 })
		}
	}
}

func (m *Manager) planPatch(p *patch, effort int) (spent int) {
	if m.books.Allocator == Nearest {
		m.adopt(p, nil)
		return 0
	}
	if p.task == nil {
		problem := m.problem(p.Area, p.members())
		p.Problem, p.task = &problem, plan.Solve(problem)
	}
	before := p.task.Spent()
	done := p.task.Advance(effort)
	spent = p.task.Spent() - before
	if done {
		m.adopt(p, p.task.Result().Steps)
	}
	return spent
}

// problem copies what the planner needs to know of some orders and of the territory that they lie in.
func (m *Manager) problem(territory world.Rect, orders []*Order) plan.Problem {
	problem := plan.NewProblem(m.tiles, territory.Grow(1).Clip(m.tiles.Bounds()), m.anchored)
	for _, o := range orders {
		problem.Orders = append(problem.Orders, plan.Order{
			At: o.At, Build: o.Do.Structure(), Fits: !o.Do.onlyClears() && o.Do.Structure() == world.Nothing || m.swaps(o),
			Unfits: o.Do.onlyClears() && m.keepsShape(o),
		})
	}
	problem.Hint = m.inOrderOf(orders, func(o *Order) [2]int {
		if o.OldRanks != nil {
			return *o.OldRanks
		}
		return o.Ranks
	})
	for _, kind := range world.Items {
		count := m.goods.Total(kind, world.Loose) + m.goods.Total(kind, world.Stored) + m.goods.Total(kind, world.OnSite)
		problem.Stock = append(problem.Stock, world.Load{Kind: kind, Count: count})
	}
	return problem
}

// inOrderOf returns the steps that some orders have yet to take, by rank, without the unplanned ones.
func (m *Manager) inOrderOf(orders []*Order, ranks func(*Order) [2]int) (steps []plan.Step) {
	for _, o := range orders {
		for step := m.nextStep(o); step <= building; step++ {
			if ranks(o)[step] != unplanned {
				steps = append(steps, plan.Step{At: o.At, Build: step == building})
			}
		}
	}
	rank := func(step plan.Step) int { return ranks(m.orders.At(step.At))[stepIndex(step)] }
	slices.SortStableFunc(steps, func(a, b plan.Step) int { return cmp.Compare(rank(a), rank(b)) })
	return steps
}

// members returns the orders that are still in a patch.
func (p *patch) members() []*Order {
	return slices.DeleteFunc(slices.Clone(p.orders), func(o *Order) bool { return o.patch != p })
}

// adopt gives a patch its plan. Jobs in hand go to the front of it, or end if they would spoil it.
func (m *Manager) adopt(p *patch, steps []plan.Step) {
	p.Planned, p.Problem, p.task = true, nil, nil
	for _, o := range p.members() {
		o.OldRanks = nil
	}
	for turn, step := range steps {
		if o := m.orders.At(step.At); o != nil && o.patch == p {
			o.Ranks[stepIndex(step)] = turn + 1
		}
	}
	m.stir()
	for _, w := range slices.Clone(p.crew) {
		if o := m.orders.At(w.Job.At); !slices.Contains(m.judge(o).safe, w.Job.Stance) || m.spoiledBy(o) != nil {
			m.End(w, world.Quit)
		} else {
			m.promote(o)
		}
	}
	m.stir()
}

func stepIndex(step plan.Step) int {
	if step.Build {
		return building
	}
	return clearing
}

// promote moves the step that a worker has in hand to the front of its plan. A stranded worker's
// step stays where it is, since the plan proves only what can be done from home.
func (m *Manager) promote(o *Order) {
	if m.books.Allocator == Batch && m.home(o.holder.Job.Stance) {
		o.patch.Front--
		o.Ranks[m.nextStep(o)] = o.patch.Front
	}
}

// beingPlanned reports whether work on an order must wait for a plan or for access.
func (m *Manager) beingPlanned(o *Order) bool {
	if o.patch == nil || !o.patch.Planned {
		return true
	}
	return slices.ContainsFunc(m.surveys, func(s *survey) bool { return s.Need.Area.Overlaps(o.patch.Area) })
}
