package plan

import (
	"math"
	"slices"

	"wheal/world"
)

// What a route pays. The number of additions counts most, then the timber, then the walk.
const (
	digCost   = 100
	buildCost = 110
	moveCost  = 1
	// Ladders set corner to corner across a cave would be fewest, but nobody would build so.
	staggerCost = 120
)

// A router finds the cheapest ways to dig and build outward from the anchors.
type router struct {
	*accessSearch
	board     *board // only its shapes are read
	rungsOnly bool
	ordered   []*Order // by cell
	queue     world.Queue[int]
}

func newRouter(a *accessSearch, terrain *board, orders []Order) *router {
	r := &router{accessSearch: a, board: terrain, ordered: make([]*Order, len(terrain.cells))}
	a.clearNodes()
	for i, o := range orders {
		r.ordered[a.problem.cell(o.At)] = &orders[i]
	}
	return r
}

func (r *router) shape(cell int) world.Shape { return r.board.cells[cell].shape }

func (r *router) footing(cell int) bool { return r.shape(cell).Footing(r.shape(r.board.below(cell))) }

// flood spreads until it has come within reach of all that a scheme leaves unmet, or nothing is left.
func (r *router) flood(now scheme) {
	for _, at := range r.ways {
		if cell := r.problem.cell(at); r.footing(cell) {
			r.reach(2*cell, routeNode{from: none})
		}
	}
	unreached := slices.Concat(now.targets, now.rescues)
	for turn := 1; r.queue.Len() > 0 && len(unreached) > 0; turn++ {
		key, node := r.queue.Pop()
		if int(key>>32) == r.nodes[node].cost {
			r.expand(node)
		}
		if turn%64 == 0 {
			unreached = slices.DeleteFunc(unreached, func(cell int) bool {
				end := r.endFor(cell, now)
				return end != none && r.nodes[end].cost < int(key>>32)
			})
		}
	}
}

// endFor returns the cheapest node that is on a cell to be rescued or beside one to be worked, or none.
func (r *router) endFor(cell int, now scheme) int {
	if slices.Contains(now.rescues, cell) {
		return r.cheapestOf(cell)
	}
	reach := r.board.reach(cell)
	return r.cheapestOf(reach[:len(world.Directions)]...)
}

// recent is how many nodes back a route is kept from undoing itself. The solver catches the rest.
const recent = 3

// expand offers every move from a node, with the route's latest additions standing on the board.
func (r *router) expand(node int) {
	type reshaped struct {
		cell int
		was  world.Shape
	}
	behind, undo := make([]int, 0, recent), make([]reshaped, 0, 3*recent)
	for n := node; n != none && len(behind) < recent; n = r.nodes[n].from {
		behind = append(behind, n)
	}
	for _, n := range slices.Backward(behind) {
		for _, add := range r.nodes[n].adds[:r.nodes[n].added] {
			undo = append(undo, reshaped{add.cell, r.shape(add.cell)})
			r.board.cells[add.cell].shape = add.build.Tile().Shape()
		}
	}
	r.offer(behind, world.Point{}, true)
	for _, direction := range world.Directions {
		r.offer(behind, direction, false)
		r.offer(behind, direction, true)
	}
	for _, u := range slices.Backward(undo) {
		r.board.cells[u.cell].shape = u.was
	}
	r.board.meter.spend(60)
}

// offer works out what one move needs added, with or without a ladder at its end.
func (r *router) offer(behind []int, direction world.Point, ladder bool) {
	from := behind[0] / 2
	to := r.board.next(from, direction)
	node := 2 * to
	if ladder {
		node++
	}
	if leastCost := r.nodes[behind[0]].cost + moveCost; leastCost >= r.nodes[node].cost {
		return
	}
	if !r.board.inside[to] || ladder && r.shape(to)&world.Rungs != 0 {
		return
	}
	if r.rungsOnly && !ladder && r.shape(to)&world.Rungs == 0 && !r.isWay[to] {
		return
	}
	vertical := direction.X == 0 && direction.Y != 0
	lowerHasRungs := r.shape(max(from, to))&world.Rungs != 0 || ladder && to > from
	if vertical && !lowerHasRungs {
		return
	}
	next := r.nodes[behind[0]]
	next.cost += moveCost
	next.from, next.added = behind[0], 0
	ok := true
	if direction.X != 0 && direction.Y != 0 {
		ok = r.open(&next, behind, r.board.above(max(from, to)))
	}
	if ladder {
		ok = ok && r.add(&next, to, r.problem.catalogue.Roles().Ladder)
		staggered := direction.X != 0 && r.shape(from)&world.Rungs != 0 && r.shape(r.board.below(to))&world.Floor == 0
		if staggered {
			next.cost += staggerCost
		}
	} else {
		ok = ok && r.open(&next, behind, to)
		needsFloor := r.shape(to)&world.Rungs == 0 && r.shape(r.board.below(to))&world.Floor == 0
		if needsFloor {
			ok = ok && r.add(&next, r.board.below(to), r.problem.catalogue.Roles().Platform)
		}
	}
	if ok && next.cost < r.nodes[node].cost {
		r.reach(node, next)
	}
}

// open digs a cell out if it is solid, unless the route or the way home stands on it.
func (r *router) open(next *routeNode, behind []int, cell int) bool {
	if r.shape(cell)&world.Open != 0 {
		return true
	}
	above := r.board.above(cell)
	walkedOn := r.isWay[above] && !r.need.DigOnly || slices.Contains(behind, 2*above)
	if walkedOn && r.shape(above)&world.Rungs == 0 {
		return false
	}
	return r.add(next, cell, world.Nothing)
}

// add puts an order on a cell, if that undoes nothing that the player has built or drawn.
func (r *router) add(next *routeNode, cell int, build world.Structure) bool {
	tile := r.problem.tile(cell)
	drawn := r.ordered[cell]
	unbuilt := tile.Diggable() || tile == world.Tile{}
	noBlueprint := drawn == nil || *drawn == Order{At: drawn.At}
	holdsDepot := cell == r.problem.cell(r.problem.Depot.Below()) && tile.Solid()
	canBeMade := build == world.Nothing || !r.need.DigOnly
	if !r.board.inside[cell] || !unbuilt || !noBlueprint || holdsDepot || !canBeMade || r.problem.isBarred(cell) {
		return false
	}
	if build == world.Nothing && drawn != nil {
		return true
	}
	next.adds[next.added] = addition{cell, build}
	next.added++
	next.additions++
	next.cost += digCost * (1 + 2*r.timesFailed[addition{cell, build}])
	if build != world.Nothing {
		next.cost += buildCost - digCost
	}
	return true
}

// cheapestOf returns the cheapest node that was reached on any of some cells, or none.
func (r *router) cheapestOf(cells ...int) int {
	best, least := none, math.MaxInt32
	for _, cell := range cells {
		for node := 2 * cell; node <= 2*cell+1; node++ {
			if r.nodes[node].cost < least {
				best, least = node, r.nodes[node].cost
			}
		}
	}
	return best
}

// route lists the additions on the way to a node, from the anchors outward.
func (r *router) route(end int) (route []Order) {
	for n := end; n != none; n = r.nodes[n].from {
		for _, add := range slices.Backward(r.nodes[n].adds[:r.nodes[n].added]) {
			route = append(route, Order{At: r.problem.point(add.cell), Build: add.build})
		}
	}
	slices.Reverse(route)
	return withAdded(nil, route)
}
