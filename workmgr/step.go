package workmgr

import "wheal/world"

// onFixture reports whether an order's next step puts up or takes down a fixture, and so leaves
// its tile as it is. Where there is both, dismantling takes the fixture and leaves the structure.
func (m *Manager) onFixture(o *Order) bool {
	if o.Do == Dismantle {
		return m.tiles.FixtureAt(o.At).Built()
	}
	return o.Do.Fixture() != world.NoFixture && !m.tiles.At(o.At).Solid()
}

// nextStep returns the step that an order is at.
func (m *Manager) nextStep(o *Order) int {
	if o.Do != Dismantle && (m.tiles.At(o.At) == world.Tile{} || m.onFixture(o)) {
		return building
	}
	return clearing
}

// nextTile returns what that step leaves.
func (m *Manager) nextTile(o *Order) world.Tile {
	switch {
	case m.onFixture(o):
		return m.tiles.At(o.At)
	case m.nextStep(o) == building:
		return o.Do.Structure().Tile()
	}
	return world.Tile{}
}

// nextWork returns the job that an order needs next.
func (m *Manager) nextWork(o *Order) Work {
	switch {
	case m.tiles.At(o.At).Diggable():
		return Mining
	case m.nextStep(o) == clearing:
		return Dismantling
	case m.lacking(o) == 0:
		return Building
	}
	return Delivering
}

// ticksFor returns how long a job on an order takes a worker without skill, walking aside.
func (m *Manager) ticksFor(work Work, o *Order) int {
	switch work {
	case Building:
		return o.Do.ticksToBuild()
	case Mining:
		return m.tiles.At(o.At).TicksToClear()
	case Dismantling:
		return world.DismantleTicks
	}
	return 0
}

// lacking counts the material that is yet to be brought to an order's site.
func (m *Manager) lacking(o *Order) int {
	cost := o.Do.Cost()
	return cost.Count - m.goods.Count(o.At, world.OnSite, cost.Kind)
}

// Supplied reports whether a tile has an order that lacks no material.
func (m *Manager) Supplied(p world.Point) bool {
	return m.orders.At(p) != nil && m.lacking(m.orders.At(p)) == 0
}

// underminesDepot reports whether an order asks for the depot's footing, which it will never get.
func (m *Manager) underminesDepot(o *Order) bool {
	return o.At == m.tiles.Depot().Below() && m.tiles.ShapeAt(o.At)&world.Floor != 0 && !m.onFixture(o)
}

// lastingShapeAt returns what a tile will have at every stage of its order.
func (m *Manager) lastingShapeAt(p world.Point) world.Shape {
	shape := m.tiles.ShapeAt(p)
	if o := m.orders.At(p); o != nil && !o.Suspended && !m.underminesDepot(o) && !m.onFixture(o) {
		shape &= world.Open & o.Do.Structure().Tile().Shape()
	}
	return shape
}
