// Package regions cuts a grid of moves into small linked regions, so that "can he get there" is a
// lookup and searches stride from region to region. Regions form districts, and districts islands.
//
// A Graph is a cache of its move set. Region ids depend on the history of repairs, so no answer
// given here depends on them.
package regions

import "wheal/world"

// Side is the most tiles that a region spans across or down.
const Side = 16

// An ID names a region until the next repair. The zero ID is no region.
type ID int32

type cell struct {
	region  ID
	slot    uint8 // the tile's place in its region's list
	moves   uint8
	class   CostClass
	skipped bool // a neighbour along the border serves as the waypoint instead
}

// A Graph holds the moves of one move set and the regions that they form. Any number of goroutines
// may read and search it at once, but none during a repair.
type Graph struct {
	set                MoveSet
	cells              world.Grid[cell]
	classCounts        [costClasses]int // how many tiles have each; Normal's is 0 less the others
	least              rates
	regions, districts layer
	islands            islands
	squaresAcross      int

	// Scratch memory for repairs.
	looseTiles          []world.Point
	looseRegions, fresh []ID
}

// New builds the graph of a whole map, of at most world.MaxSide each way.
func New(width, height int, set MoveSet) *Graph {
	g := &Graph{set: set, cells: world.NewGrid[cell](width, height), squaresAcross: (width + Side - 1) / Side}
	g.regions.add() // so that the zero ID is none
	g.districts.add()
	g.Repair(g.cells.Bounds())
	g.looseTiles = nil
	return g
}

// RegionAt returns the region that holds p, or 0 if one cannot be at p.
func (g *Graph) RegionAt(p world.Point) ID { return g.cells.At(p).region }

// Prefetch asks for the memory that a question about p will read.
func (g *Graph) Prefetch(p world.Point) { g.cells.Prefetch(p) }

// Passable reports whether one can be at p.
func (g *Graph) Passable(p world.Point) bool { return g.RegionAt(p) != 0 }

// MovesAt returns the moves from p, as a mask by world.Directions, and whether one can be at p.
func (g *Graph) MovesAt(p world.Point) (moves uint8, passable bool) {
	c := g.cells.At(p)
	return c.moves, c.region != 0
}

// Connected reports whether there is a path from a to b. It is a lookup, and false if either is impassable.
func (g *Graph) Connected(a, b world.Point) bool {
	island := g.IslandAt(a)
	return island != 0 && island == g.IslandAt(b)
}

// An Island is a set of tiles joined by paths. Like an ID it lasts until the next repair, and
// may be compared only for equality. The zero Island is none.
type Island int32

// IslandAt returns the island that holds p.
func (g *Graph) IslandAt(p world.Point) Island {
	return Island(g.districts.within[g.regions.within[g.RegionAt(p)]])
}

// ConnectedToReach reports whether there is a path from a to some tile within reach of target.
func (g *Graph) ConnectedToReach(a, target world.Point) bool {
	return g.Connected(a, target) || g.ConnectedTo(a, world.Only(target).Grow(1)) // the first is the usual case
}

// ConnectedTo reports whether there is a path from a to some tile of a small area.
func (g *Graph) ConnectedTo(a world.Point, area world.Rect) bool {
	island := g.IslandAt(a)
	for p := range area.Points() {
		if island != 0 && g.IslandAt(p) == island {
			return true
		}
	}
	return false
}

// A Link is a move from one region into another.
type Link struct{ From, To world.Point }

// AppendLinks appends the links that start in an area, each in one direction only.
func (g *Graph) AppendLinks(dst []Link, area world.Rect) []Link {
	for p := range area.Clip(g.cells.Bounds()).Points() {
		for moves := g.cells.At(p).moves; moves != 0; moves &= moves - 1 {
			if _, to := firstMove(p, moves); p.Compare(to) < 0 && !sameSquare(p, to) {
				dst = append(dst, Link{p, to})
			}
		}
	}
	return dst
}
