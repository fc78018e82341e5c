// Package regions cuts a grid of moves into small linked regions, so that "can he get there" is a
// lookup and searches stride from region to region.
//
// A Graph is a cache of its move set. Region ids depend on the history of repairs, so no answer
// given here depends on them.
package regions

import (
	"math/bits"

	"wheal/world"
)

// Side is the most tiles that a region spans across or down.
const Side = 16

// A MoveSet says how one kind of creature gets about.
type MoveSet struct {
	// At returns the mask of moves from p, and whether one can be at p at all. Every move must
	// be possible in both directions, and may depend only on the tiles of world.Surroundings.
	At func(p world.Point) (moves uint8, passable bool)
	// Costs are by world.Directions. A diagonal costs no less than either straight move, no more
	// than both together, and at most 150.
	Costs [8]int
	// Going, unless it is nil, says where moves cost other than that. It may depend only on p.
	Going func(p world.Point) Going
}

// A Going is how one tile changes the cost of moves.
type Going uint8

// The kinds of going.
const (
	Usual   Going = iota
	Swift         // the vertical move above it costs a third
	Shunned       // searches go far round it, though a move there takes the usual time
)

const shunCost = 100

// Walking returns the workers' moves over a terrain.
func Walking(shapeAt func(world.Point) world.Shape) MoveSet {
	at := func(p world.Point) (uint8, bool) { return world.WalksAt(shapeAt, p) }
	return MoveSet{At: at, Costs: world.WalkTicks}
}

// An ID names a region until the next repair. The zero ID is no region.
type ID int32

type cell struct {
	region ID
	slot   uint8 // the tile's place in its region's list
	moves  uint8
	going  Going
}

// A Graph holds the moves of one move set and the regions that they form.
type Graph struct {
	set     MoveSet
	cells   world.Grid[cell]
	regions []region
	unused  []ID
	goings  [Shunned + 1]int // how many tiles have each, but for Usual
	islands islands

	// Scratch memory for repairs.
	orphans []world.Point
	fresh   []ID
}

// New builds the graph of a whole map.
func New(width, height int, set MoveSet) *Graph {
	g := &Graph{set: set, cells: world.NewGrid[cell](width, height), regions: make([]region, 1)}
	g.Repair(g.cells.Bounds())
	return g
}

// RegionAt returns the region that holds p, or 0 if one cannot be at p.
func (g *Graph) RegionAt(p world.Point) ID { return g.cells.At(p).region }

// Passable reports whether one can be at p.
func (g *Graph) Passable(p world.Point) bool { return g.RegionAt(p) != 0 }

// Connected reports whether there is a path from a to b. It is a lookup, and false if either is impassable.
func (g *Graph) Connected(a, b world.Point) bool {
	island := g.IslandAt(a)
	return island != 0 && island == g.IslandAt(b)
}

// An Island is a set of tiles joined by paths. Like an ID it lasts until the next repair, and
// may be compared only for equality. The zero Island is none.
type Island int32

// IslandAt returns the island that holds p.
func (g *Graph) IslandAt(p world.Point) Island { return g.regions[g.RegionAt(p)].island }

// ConnectedToReach reports whether there is a path from a to some tile within reach of target.
func (g *Graph) ConnectedToReach(a, target world.Point) bool {
	return g.ConnectedTo(a, world.Only(target).Grow(1))
}

// ConnectedTo reports whether there is a path from a to some tile of a small area.
func (g *Graph) ConnectedTo(a world.Point, area world.Rect) bool {
	for p := range area.Points() {
		if g.Connected(a, p) {
			return true
		}
	}
	return false
}

// MoveCost returns the time that the single move from a to b takes, if there is one.
func (g *Graph) MoveCost(a, b world.Point) (cost int, ok bool) {
	for moves := g.cells.At(a).moves; moves != 0; moves &= moves - 1 {
		if d := bits.TrailingZeros8(moves); a.Add(world.Directions[d]) == b {
			return g.timeOf(a, d), true
		}
	}
	return 0, false
}

func (g *Graph) timeOf(from world.Point, direction int) int {
	d, cost := world.Directions[direction], g.set.Costs[direction]
	if g.goings[Swift] > 0 && d.X == 0 && g.cells.At(world.Pt(from.X, from.Y+max(d.Y, 0))).going == Swift {
		return cost / 3
	}
	return cost
}

// LeastCost returns the cost from a to the nearest tile of an area if nothing were in the way.
func (g *Graph) LeastCost(a world.Point, area world.Rect) int {
	across := max(area.Min.X-a.X, a.X-area.Max.X, 0)
	down := max(area.Min.Y-a.Y, a.Y-area.Max.Y, 0)
	if g.goings[Swift] > 0 {
		return down*(g.set.Costs[1]/3) + across*min(g.set.Costs[3], g.set.Costs[0]-g.set.Costs[1]/3)
	}
	both := min(across, down)
	return both*g.set.Costs[0] + (down-both)*g.set.Costs[1] + (across-both)*g.set.Costs[3]
}

// A Link is a move from one region into another.
type Link struct{ From, To world.Point }

// AppendLinks appends the links that start in an area, each in one direction only.
func (g *Graph) AppendLinks(dst []Link, area world.Rect) []Link {
	for p := range area.Clip(g.cells.Bounds()).Points() {
		for to := range g.movesFrom(p) {
			if p.Compare(to) < 0 && !sameSquare(p, to) {
				dst = append(dst, Link{p, to})
			}
		}
	}
	return dst
}
