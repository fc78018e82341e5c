package foreman

import (
	"fmt"
	"slices"

	"wheal/game/internal/foreman/policy"
	"wheal/workmgr"
	"wheal/world"
)

// He drains the mine by a pump beside the shaft. Every level runs to the shaft, so its water finds the pump's foot.
//
//	D..HE      An engine house stands over the pump.
//	###HP###
//	...HP...   A spring in any level
//	###HP###
//	~~~HP~~~   is lifted from the lowest.

const aPump, aSecondPump = "a pump", "a second pump"

// findWaterLine returns the row of the highest level whose landing is under deep water, or one below the map.
func (s *survey) findWaterLine() int {
	if i := slices.IndexFunc(s.shaft.junctions, s.tiles.IsDeep); i >= 0 {
		return s.shaft.junctions[i].Y
	}
	return s.tiles.Height()
}

// shaftColumns returns the sections of the shaft, from the top.
func (s *survey) shaftColumns() (columns []world.Rect) {
	row := s.shaft.top.Y
	for _, junction := range s.shaft.junctions {
		columns = append(columns, world.Between(world.Pt(junction.X, row), junction))
		row = junction.Y + 1
	}
	return columns
}

// isDrowned reports whether a tile must wait for the shaft to be pumped out.
func (s *survey) isDrowned(p world.Point) bool { return p.Y >= s.waterLine }

// bordersDeepWater reports whether a tile is the wall of a flooded working. The lode there is slow to win, and he leaves it.
func (s *survey) bordersDeepWater(p world.Point) bool {
	reach := p.Reach()
	return s.Water && slices.ContainsFunc(reach[:], s.tiles.IsDeep)
}

// hasPump reports whether a tile has a length of pump, or is to have one.
func (s *survey) hasPump(p world.Point) bool {
	if o := s.work.OrderAt(p); o != nil && !o.Suspended && o.Do.Structure() != world.Nothing {
		return o.Do.Structure().IsPump()
	}
	return s.tiles.At(p).Structure.IsPump()
}

// hasEngineBeside reports whether an engine house stands within reach of a tile, or is to.
func (s *survey) hasEngineBeside(p world.Point) bool {
	reach := p.Reach()
	return slices.ContainsFunc(reach[:], func(q world.Point) bool {
		o := s.work.OrderAt(q)
		return s.tiles.At(q).Structure.IsEngine() || o != nil && o.Do.Structure().IsEngine()
	})
}

// findEngineSite returns a free tile for the engine house of a pump: over its top, or failing that to one side.
func (s *survey) findEngineSite(top world.Point) (site world.Point, found bool) {
	over := top.Above()
	if s.mayOrderOn(over) && s.tiles.At(over) == (world.Tile{}) {
		return over, true
	}
	for _, dx := range []int{1, -1} {
		if side := over.Add(world.Pt(dx, 0)); s.vacant(side) {
			return side, true
		}
	}
	return world.Point{}, false
}

// canHaveEngine reports whether a pump in a column would have an engine house, or room for one.
func (s *survey) canHaveEngine(column world.Rect) bool {
	_, hasRoom := s.findEngineSite(column.Min)
	return hasRoom || slices.ContainsFunc(slices.Collect(column.Points()), s.hasEngineBeside)
}

// whyPump says what water the mine has met that calls for a pump, if it has met any.
func (s *survey) whyPump() (why string, met bool) {
	if s.waterLine < s.tiles.Height() {
		return fmt.Sprintf("The shaft is flooded up to %d fathoms.", s.waterLine-s.depot.Y), true
	}
	for _, spring := range s.work.OpenSprings() {
		if territory(s.colony).Contains(spring.At) {
			return fmt.Sprintf("The miners have struck a spring at %d fathoms.", spring.At.Y-s.depot.Y), true
		}
	}
	return "", false
}

// pumpColumn returns where the pump is or should be, from grass to the foot of the shaft. One that is begun is carried on,
// unless it can have no engine. It keeps out of the columns that are taken.
func (s *survey) pumpColumn(taken ...world.Rect) (column world.Rect, found bool) {
	takesPump := func(p world.Point) bool {
		o, tile := s.work.OrderAt(p), s.tiles.At(p)
		isHisToChange := o == nil || o.ByForeman
		isBare := tile.Diggable() || tile == world.Tile{} || tile.Structure == s.roles.Platform || tile.Structure == s.roles.Ladder
		over := s.tiles.At(p.Above())
		bearsBuilding := over.Built() && !over.Climbable() && !over.Structure.IsEngine() && over.Structure != s.roles.Platform
		return s.hasPump(p) || isBare && isHisToChange && !s.work.KeptOut(p) && !s.avoided[p] && !bearsBuilding
	}
	longest := -1
	for _, dx := range outward(sidestep)[1:] {
		top, ok := s.surfaceAt(s.shaft.top.X + dx)
		tried := world.Between(top, world.Pt(top.X, s.shaft.foot().Y))
		crossesShaft := slices.ContainsFunc(append(s.shaftColumns(), taken...), tried.Overlaps)
		if !ok || crossesShaft || top.X == s.depot.X {
			continue
		}
		begun := 0
		for s.hasPump(top.Add(world.Pt(0, begun))) {
			begun++
		}
		isApart := len(taken) > 0 && !taken[0].Grow(1).Overlaps(tried) // it would not draw from the same sump
		if begun > longest && !isApart && all(tried, takesPump) && s.canHaveEngine(tried) {
			column, found, longest = tried, true, begun
		}
	}
	return column, found
}

// listPumping offers the lengths that the pump lacks, and its engine house.
func (s *survey) listPumping() {
	if len(s.shaft.junctions) == 0 || !s.Water {
		return
	}
	why, isWet := s.whyPump()
	if !isWet {
		return
	}
	column, found := s.pumpColumn()
	if !found {
		return
	}
	s.offerPump(aPump, column, why)
	second, found := s.pumpColumn(column)
	hasSteam := len(s.built[s.Foreman.roles.Engine]) > 0
	if found && (s.hasPump(second.Min) || hasSteam && s.springsOutrunPumps()) {
		s.offerPump(aSecondPump, second, fmt.Sprintf("The springs give %d units a second in wet weather.", s.wettestInflow()))
	}
}

// wettestInflow returns the units a second that the known springs give when the ground is soaked.
func (s *survey) wettestInflow() (inflow int) {
	for _, spring := range s.work.OpenSprings() {
		inflow += spring.RateIn(100)
	}
	return inflow
}

// springsOutrunPumps reports whether the pumps would have little to spare in wet weather. It takes days to build another.
func (s *survey) springsOutrunPumps() bool {
	const safePercent = 70
	rate := s.sumpRate()
	return rate > 0 && 100*s.wettestInflow() > safePercent*rate
}

// sumpRate returns the units a second that engines and wheels can lift from the bottom of the mine. The water runs past a shorter pump.
func (s *survey) sumpRate() (rate int) {
	lowest := 0
	for _, pump := range s.work.Pumps() {
		lowest = max(lowest, valueIf(pump.Engine, pump.Foot().Y))
	}
	for _, pump := range s.work.Pumps() {
		rate += valueIf(pump.Engine && pump.Foot().Y >= lowest-2*levelSpacing, pump.Rate())
	}
	return rate
}

func (s *survey) offerPump(name string, column world.Rect, why string) {
	d := decision{tool: building, object: name, site: column.Min, need: needPump, why: why}
	d.activity = policy.Activity{Verb: policy.Build, Thing: s.roles.Pump.Command()}
	length := workmgr.Build(s.roles.Pump)
	for p := range column.Points() {
		switch last := len(d.orders) - 1; {
		case s.hasPump(p):
		case last >= 0 && d.orders[last].Area.Max == p.Above():
			d.orders[last].Area.Max = p
		default:
			d.orders = append(d.orders, draw(length, world.Only(p)))
		}
	}
	if house, hasRoom := s.findEngineSite(column.Min); hasRoom && !s.hasEngineBeside(column.Min) {
		d.orders = append(d.orders, draw(workmgr.Build(s.roles.Engine), world.Only(house)))
	}
	if foot := s.shaft.foot(); s.below.HasSett && foot.Span(column.Max) > 1 { // the shaft's water must be able to get to it
		isInTheWay := func(p world.Point) bool {
			return p != foot && p != column.Max && s.tiles.At(p).Diggable() && s.mayOrderOn(p)
		}
		d.orders = append(d.orders, s.mining(world.Between(foot, column.Max), isInTheWay)...)
	}
	for i := range d.orders {
		d.orders[i].Priority = workmgr.TopPriority - 1
	}
	if len(d.orders) > 0 {
		s.offer(d)
	}
}

// listBorings offers to find out what lies behind the sweating rock at which his orders have stopped.
func (s *survey) listBorings() {
	for _, o := range s.stoppedShort[:min(len(s.stoppedShort), mostTroubles)] {
		s.offer(decision{
			tool: boring, object: s.name("end", o.At), site: o.At, orders: []Order{{Do: doBore, Area: world.Only(o.At)}},
			need: needUnsticking, why: "The rock sweats, and nobody knows how much water is behind it.",
		})
	}
}

// countShutOff counts the orders to dig that will keep nobody busy, because they hang together with one that water holds
// back, and with none that can be begun.
func (s *survey) countShutOff() (count int) {
	if !s.Water {
		return 0
	}
	met := map[*workmgr.Order]bool{}
	for o := range s.work.OrdersIn(territory(s.colony)) {
		if met[o] || !s.isHeldByWater(o) {
			continue
		}
		met[o] = true
		cluster, digs, canBeBegun := []*workmgr.Order{o}, 0, false
		for i := 0; i < len(cluster); i++ {
			member := cluster[i]
			canBeBegun = canBeBegun || !member.WouldFlood() && s.work.Regions().ConnectedToReach(s.depot, member.At)
			digs += valueIf(s.tiles.At(member.At).Diggable() && s.work.Finishable(member), 1)
			for next := range s.work.OrdersIn(world.Only(member.At).Grow(1)) {
				if !met[next] {
					met[next], cluster = true, append(cluster, next)
				}
			}
		}
		count += valueIf(!canBeBegun, digs)
	}
	return count
}

func (s *survey) isHeldByWater(o *workmgr.Order) bool {
	reach := o.At.Reach()
	return o.WouldFlood() || slices.ContainsFunc(reach[:], func(p world.Point) bool { return s.tiles.Marked(p, world.Closing) })
}

// isByWetShaft reports whether a tile is in the shaft of a mine with water, or beside it, where the pump goes. He gives
// up no order there, since he would then keep off its tile and could sink neither.
func (s *survey) isByWetShaft(p world.Point) bool {
	return s.Water && len(s.shaft.junctions) > 0 && abs(p.X-s.shaft.at(p.Y).X) <= 1
}

// leastFuel is how many loads he keeps in store for an engine that pumps.
const leastFuel = 20

// listFuel offers to buy what the pump's engine burns. Only what is in store and promised to nobody will do.
func (s *survey) listFuel() {
	if !s.Water || len(s.shaft.junctions) == 0 || !s.hasPumpAtGrass() {
		return
	}
	for _, load := range s.roles.Engine.Fuel().Burns {
		if spare, least := s.work.Spare(load.Kind), leastFuel*load.Count; spare < least {
			s.offerPurchase(load.Kind, spare, 3*least, needPump)
		}
	}
}

func (s *survey) hasPumpAtGrass() bool {
	return slices.ContainsFunc(outward(sidestep), func(dx int) bool {
		top, ok := s.surfaceAt(s.shaft.top.X + dx)
		return ok && s.tiles.At(top).Structure.IsPump()
	})
}
