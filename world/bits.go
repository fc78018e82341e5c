package world

import (
	"iter"
	"math/bits"
	"slices"

	"wheal/world/timeslice"
)

// Bits is a set of tiles, with one bit for each. Even a vast map's fits in the processor's cache, so
// asking it first spares a search the wait for a larger grid on all the tiles that hold nothing.
type Bits struct {
	blocks Grid[uint64] // of 8×8 tiles, with a byte for each row
}

// NewBits returns an empty set for a map of the given size.
func NewBits(width, height int) Bits { return Bits{NewGrid[uint64]((width+7)/8, (height+7)/8)} }

// Has reports whether p is in the set. No tile off the map is.
func (b *Bits) Has(p Point) bool { return b.blocks.At(blockOf(p))&bitOf(p) != 0 }

// Set puts a tile of the map in the set, or takes it out.
func (b *Bits) Set(p Point, in bool) {
	block := b.blocks.Ref(blockOf(p))
	*block &^= bitOf(p)
	if in {
		*block |= bitOf(p)
	}
}

// Fill puts every tile of an area of the map in the set. It does 64 tiles at a time.
func (b *Bits) Fill(area Rect) {
	blocks := b.blocksUnder(area)
	for y := blocks.Min.Y; y <= blocks.Max.Y; y++ {
		for x := blocks.Min.X; x <= blocks.Max.X; x++ {
			*b.blocks.Ref(Point{x, y}) |= bitsUnder(area, Point{x, y})
		}
	}
}

// Clear empties the set.
func (b *Bits) Clear() { clear(b.blocks.cells) }

// Equal reports whether two sets for one map have the same tiles.
func (b *Bits) Equal(other *Bits) bool { return slices.Equal(b.blocks.cells, other.blocks.cells) }

func blockOf(p Point) Point { return Point{p.X >> 3, p.Y >> 3} }

func bitOf(p Point) uint64 { return 1 << (p.Y&7<<3 | p.X&7) }

// bitsUnder returns the bits of a block whose tiles are in an area.
func bitsUnder(area Rect, block Point) uint64 {
	const everyRow, allRows, allColumns = 0x0101010101010101, ^uint64(0), ^uint8(0)
	above, below := max(area.Min.Y-8*block.Y, 0), max(8*block.Y+7-area.Max.Y, 0)
	toLeft, toRight := max(area.Min.X-8*block.X, 0), max(8*block.X+7-area.Max.X, 0)
	rows := (allRows << (8 * above)) & (allRows >> (8 * below))
	columns := (allColumns << toLeft) & (allColumns >> toRight)
	return rows & (uint64(columns) * everyRow)
}

// eightAt returns the bits of the eight tiles that share a row and a block with p, the leftmost lowest.
func (b *Bits) eightAt(p Point) uint8 { return uint8(b.blocks.At(blockOf(p)) >> (p.Y & 7 << 3)) }

func (b *Bits) blocksUnder(area Rect) Rect {
	return Rect{blockOf(area.Min), blockOf(area.Max)}.Clip(b.blocks.Bounds())
}

// AnyIn reports whether the set has a tile in an area. It looks at 64 tiles at a time.
func (b *Bits) AnyIn(area Rect) bool {
	blocks := b.blocksUnder(area)
	for y := blocks.Min.Y; y <= blocks.Max.Y; y++ {
		for x := blocks.Min.X; x <= blocks.Max.X; x++ {
			if block := *b.blocks.Ref(Point{x, y}); block != 0 && block&bitsUnder(area, Point{x, y}) != 0 {
				return true
			}
		}
	}
	return false
}

// In yields the set's tiles in an area, in reading order. It looks at eight tiles at a time.
func (b *Bits) In(area Rect) iter.Seq[Point] {
	return func(yield func(Point) bool) {
		blocks := b.blocksUnder(area)
		for y := max(area.Min.Y, 0); y <= area.Max.Y && y>>3 <= blocks.Max.Y; y++ {
			if timeslice.Needed && area.Width()*area.Height() >= largeArea {
				timeslice.Spend(max(blocks.Width(), 0))
			}
			for left := blocks.Min.X << 3; left>>3 <= blocks.Max.X; left += 8 {
				for row := b.eightAt(Point{left, y}); row != 0; row &= row - 1 {
					x := left + bits.TrailingZeros8(row)
					if area.Min.X <= x && x <= area.Max.X && !yield(Point{x, y}) {
						return
					}
				}
			}
		}
	}
}

// ByBlock is In for those who need no order. It looks at 64 tiles at a time.
func (b *Bits) ByBlock(area Rect) iter.Seq[Point] {
	return func(yield func(Point) bool) {
		blocks := b.blocksUnder(area)
		for y := blocks.Min.Y; y <= blocks.Max.Y; y++ {
			for x := blocks.Min.X; x <= blocks.Max.X; x++ {
				for block := *b.blocks.Ref(Point{x, y}); block != 0; block &= block - 1 {
					bit := bits.TrailingZeros64(block)
					if p := (Point{x<<3 | bit&7, y<<3 | bit>>3}); area.Contains(p) && !yield(p) {
						return
					}
				}
			}
		}
	}
}

// WithinReachOf yields the set's tiles that are within reach of some others, once each and in reading order.
// Those must be in reading order and in one chunk, as a region's are.
func (b *Bits) WithinReachOf(tiles []Point) iter.Seq[Point] {
	return func(yield func(Point) bool) {
		corner := Point{tiles[0].X&^(ChunkSide-1) - 1, tiles[0].Y - 1}
		var reached [ChunkSide + 2]uint32 // a mask for each row, from the corner
		for _, p := range tiles {
			three, y := uint32(7)<<(p.X&(ChunkSide-1)), p.Y-corner.Y
			reached[y-1] |= three
			reached[y] |= three
			reached[y+1] |= three
		}
		var band [4]uint64 // the blocks that the row in hand runs through
		for i, mask := range reached[:tiles[len(tiles)-1].Y-corner.Y+2] {
			y := corner.Y + i
			if i == 0 || y&7 == 0 {
				band = b.fourFrom(blockOf(Point{corner.X, y}))
			}
			for row := mask & rowOf(&band, y); row != 0; row &= row - 1 {
				if !yield(Point{corner.X + bits.TrailingZeros32(row), y}) {
					return
				}
			}
		}
	}
}

// fourFrom returns a block and the three to the right of it.
func (b *Bits) fourFrom(first Point) (blocks [4]uint64) {
	for i := range blocks {
		blocks[i] = b.blocks.At(Point{first.X + i, first.Y})
	}
	return blocks
}

// rowOf returns the bits of 25 tiles of a row of four blocks, from the last tile of the first.
func rowOf(blocks *[4]uint64, y int) uint32 {
	eight := func(i int) uint32 { return uint32(uint8(blocks[i]>>(y&7<<3))) << (8 * i) }
	return (eight(0) | eight(1) | eight(2) | eight(3)) >> 7
}
