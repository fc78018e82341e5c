package regions

import (
	"slices"

	"wheal/world"
)

// Of the two ends of a move between squares, the one in the later square, in reading order, is a waypoint.
// So waypoints lie in the first row or column of a square, and every path out of a region passes one.
// A move belongs to the region of its earlier end, whose table therefore holds the waypoint too.

// A place is a tile in four bytes. Places sort in reading order.
type place uint32

const placeBits = 24

func placeOf(p world.Point) place { return place(p.Y*world.MaxSide + p.X) }

func (p place) point() world.Point { return world.Pt(int(p%world.MaxSide), int(p/world.MaxSide)) }

// backward returns the mask of the directions that lead from p into an earlier square.
func backward(p world.Point) (directions uint8) {
	x, y := p.X&(Side-1), p.Y&(Side-1)
	if y == 0 {
		directions = 1<<upLeft | 1<<up | 1<<upRight
	}
	if x == 0 {
		directions |= 1<<upLeft | 1<<left
		if y != Side-1 {
			directions |= 1 << downLeft
		}
	}
	return directions
}

func (g *Graph) isWaypoint(p world.Point) bool {
	c := g.cells.Ref(p)
	return c.moves&backward(p) != 0 && !c.skipped
}

// numberOf numbers the tiles that can be waypoints, by position alone.
func (g *Graph) numberOf(p world.Point) int32 {
	x, y := uint(p.X), uint(p.Y)
	along := x % Side
	if y%Side != 0 {
		along = Side + y%Side
	}
	return int32((y/Side*uint(g.squaresAcross)+x/Side)*2*Side + along)
}

func (g *Graph) waypointNumbers() int {
	return g.squaresAcross * (g.cells.Bounds().Max.Y/Side + 1) * 2 * Side
}

// pieceAt returns the piece of a layer that holds p.
func (g *Graph) pieceAt(l *layer, p world.Point) ID {
	id := g.cells.Ref(p).region
	if l == &g.districts {
		return g.regions.within[id]
	}
	return id
}

// meeting is room for the pieces that meet at a waypoint: its own, and one for each backward move.
type meeting [6]ID

// at lists those pieces, in an order that depends only on the map.
func (m *meeting) at(g *Graph, l *layer, p world.Point) []ID {
	ids := append(m[:0], g.pieceAt(l, p))
	for moves := g.cells.Ref(p).moves & backward(p); moves != 0; moves &= moves - 1 {
		_, to := firstMove(p, moves)
		if id := g.pieceAt(l, to); !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	return ids
}
