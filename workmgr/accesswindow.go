package workmgr

import (
	"slices"

	"wheal/workmgr/internal/plan"
	"wheal/world"
)

// accessMargin is the room around stuck work in which access may dig and build.
const accessMargin = 6

// accessProblem copies the part of the map in which to look for a way. It is nil if none is needed.
func (m *Manager) accessProblem(area world.Rect) (*plan.Problem, plan.Need) {
	need, builders := plan.Need{Area: area}, false
	var stuck []world.Point
	for _, w := range m.workers {
		if m.Stranded(w) && area.Contains(w.At) {
			need.Stranded = append(need.Stranded, w.At)
		}
		builders = builders || m.home(w.At) && w.Duties[BuildDuty] > 0
	}
	for o := range m.OrdersIn(area) {
		if !o.Suspended && !o.inPlan() {
			stuck = append(stuck, o.At)
		}
	}
	if stuck = append(stuck, need.Stranded...); len(stuck) == 0 || !m.home(m.tiles.Depot()) {
		return nil, need
	}
	need.DigOnly = !builders && len(need.Stranded) > 0 || m.Total(world.Timber, world.Stored)+m.Total(world.Timber, world.Loose)+m.Total(world.Timber, world.Carried) == 0
	window, orders := m.accessWindow(stuck)
	if window.Width()*window.Height() > MaxAccessTiles {
		return nil, need
	}
	problem := m.problem(window, orders)
	need.Roots = m.roots(&problem)
	return &problem, need
}

// roots returns the anchors of a problem that the shortest lasting way from the depot reaches from
// outside its window, or the depot itself.
func (m *Manager) roots(problem *plan.Problem) (roots []world.Point) {
	searcher := m.lasting.NewSearcher()
	searcher.Spread(m.tiles.Depot())
	for _, p := range problem.Anchors {
		reach := p.Reach()
		here, _ := searcher.CostTo(p)
		if !slices.ContainsFunc(reach[:], func(q world.Point) bool {
			move, joined := m.lasting.MoveCost(q, p)
			there, _ := searcher.CostTo(q)
			return joined && there+move == here && problem.Window.Contains(q)
		}) {
			roots = append(roots, p)
		}
	}
	return roots
}

// accessWindow returns an area around some tiles that holds an anchor and cuts through no patch, and its orders.
func (m *Manager) accessWindow(tiles []world.Point) (window world.Rect, orders []*Order) {
	window = world.Only(tiles[0])
	for _, p := range tiles {
		window = window.Union(world.Only(p))
	}
	for margin := accessMargin; !m.holdsAnchor(window); margin += margin / 2 {
		window = window.Grow(margin).Clip(m.tiles.Bounds())
	}
	window = window.Grow(accessMargin).Clip(m.tiles.Bounds())
	m.seen.Clear()
	for searched := (world.Rect{Min: world.Pt(1, 1)}); searched != window; {
		searched = window
		for o := range m.OrdersIn(searched.Grow(3)) {
			if found, area := m.territory(o.At); len(found) > 0 {
				window, orders = window.Union(area), append(orders, found...)
			}
		}
	}
	return window, orders
}

func (m *Manager) holdsAnchor(area world.Rect) bool {
	for p := range area.Points() {
		if m.anchored(p) {
			return true
		}
	}
	return false
}
