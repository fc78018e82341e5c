package safety

import (
	"wheal/workmgr/internal/orders"
	"wheal/world"
)

// fenceOff adds to a verdict's losses the tiles whose only way home would lead through a keep-out zone.
func (c *Checker) fenceOff(o *orders.Order, v *Verdict) {
	terrain := c.from.Terrain
	if !terrain.MayHaveZones() || !terrain.Graph().ConnectedTo(terrain.Depot(), world.Only(o.At).Affected()) {
		return
	}
	f := c.afterOnly(o)
	f.fenced = true
	v.FencedOff = f.cutOffBesides(v.Lost, terrain.OnDepotsSide)
	v.Lost = append(v.Lost, v.FencedOff...)
}

// futureOfPlan is futureAt with the moves that the plan of an order's group was made with.
func (c *Checker) futureOfPlan(of *orders.Order, rank int, subject *orders.Order) future {
	f := *c.futureAt(rank, subject)
	g := c.from.Planner.GroupOf(of)
	f.fenced = c.from.Terrain.MayHaveZones() && g != nil && !g.CrossesZone()
	return f
}
