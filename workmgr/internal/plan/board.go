package plan

import (
	"math/bits"
	"slices"

	"wheal/world"
	"wheal/world/timeslice"
)

type cellState struct {
	shape  world.Shape
	moves  uint8
	anchor bool
	stands bool // has footing
	home   bool // is joined to an anchor
}

// A board is a window of the map on which steps are tried. It keeps track of which tiles are home,
// at a cost that follows what a change cuts off or opens up.
type board struct {
	*grid
	cells []cellState
	meter *meter

	// What the last change did.
	changed      int
	was          world.Shape
	lost, gained []int

	stamps     []uint32
	generation uint32
	seeds      []int
	queue      []int
}

func newBoard(p *Problem, m *meter) *board {
	b := &board{grid: p.grid, cells: make([]cellState, len(p.Tiles)), meter: m, stamps: make([]uint32, len(p.Tiles))}
	for cell := range b.cells {
		b.cells[cell].shape = p.submerge(cell, p.tile(cell).Shape())
	}
	for _, at := range p.Anchors {
		b.cells[p.cell(at)].anchor = true
	}
	for cell := range b.cells {
		b.updateMoves(cell)
	}
	b.findHome()
	m.spend(len(b.cells))
	return b
}

// copyOf makes b stand as another board of the same problem does.
func (b *board) copyOf(other *board) {
	copy(b.cells, other.cells)
	b.meter.spend(len(b.cells)/32 + 1)
}

func (b *board) clone() *board {
	return &board{grid: b.grid, cells: slices.Clone(b.cells), meter: b.meter, stamps: make([]uint32, len(b.cells))}
}

// updateMoves works out a cell's moves from the shapes around it.
func (b *board) updateMoves(cell int) {
	timeslice.Spend(1)
	c := &b.cells[cell]
	if !b.inside[cell] || !c.shape.Footing(b.cells[b.below(cell)].shape) {
		c.moves, c.stands = 0, false
		return
	}
	var around world.Surroundings
	b.readShapes(&around[0], b.above(cell))
	b.readShapes(&around[1], cell)
	b.readShapes(&around[2], b.below(cell))
	b.readShapes(&around[3], b.below(b.below(cell)))
	c.moves, c.stands = around.Walks()
}

// readShapes gives the shapes of a cell and the two beside it.
func (b *board) readShapes(shapes *[3]world.Shape, middle int) {
	row := b.cells[middle-1 : middle+2]
	shapes[0], shapes[1], shapes[2] = row[0].shape, row[1].shape, row[2].shape
}

// firstMove returns where the first move of a mask leads from a cell.
func (b *board) firstMove(cell int, moves uint8) int {
	return b.next(cell, world.Directions[bits.TrailingZeros8(moves)])
}

// reshape changes a cell and the moves around it, and leaves home for findHome to mend.
func (b *board) reshape(cell int, shape world.Shape) {
	b.cells[cell].shape = shape
	for _, near := range b.affected(cell) {
		b.updateMoves(near)
	}
}

func (b *board) findHome() {
	b.gained = b.gained[:0]
	for cell := range b.cells {
		c := &b.cells[cell]
		c.home = c.anchor && c.stands
		if c.home {
			b.gained = append(b.gained, cell)
		}
	}
	b.spreadHome(0)
}

// spreadHome floods on from b.gained[first:].
func (b *board) spreadHome(first int) {
	for i := first; i < len(b.gained); i++ {
		b.gainAround(b.gained[i])
	}
	b.meter.spend(len(b.gained))
}

func (b *board) gainAround(cell int) {
	timeslice.Spend(1)
	for moves := b.cells[cell].moves; moves != 0; moves &= moves - 1 {
		next := b.firstMove(cell, moves)
		if c := &b.cells[next]; c.stands && !c.home {
			c.home = true
			b.gained = append(b.gained, next)
		}
	}
}

// stances returns the tiles within reach of a cell that are home, as a mask in reading order.
func (b *board) stances(cell int) uint16 {
	return b.homeAround(b.above(cell)) | b.homeAround(cell)<<3 | b.homeAround(b.below(cell))<<6
}

// homeAround returns which of a cell and the two beside it are home, as a mask.
func (b *board) homeAround(middle int) (mask uint16) {
	row := b.cells[middle-1 : middle+2]
	return bit(row[0].home) | bit(row[1].home)<<1 | bit(row[2].home)<<2
}

func bit(set bool) uint16 {
	if set {
		return 1
	}
	return 0
}
