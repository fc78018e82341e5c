// Package sketch lets the simulation draw what it is thinking, in lines and labels, without knowing of
// any screen. It is immediate: whoever has something to show says it all again each time, on a [Pad].
//
// A nil *Pad is switched off. Every method then returns at once and allocates nothing, so calls can stay
// in the hottest code. Places are in tiles, and the centre of tile (x, y) is (x+½, y+½).
package sketch

import (
	"iter"

	"wheal/world/fixed"
)

// A Tile is a square of the map. A world.Point can be given for one, and the reverse.
type Tile = struct{ X, Y int }

// Centre returns the middle of a tile.
func Centre(t Tile) fixed.Vec {
	return fixed.Vec{X: fixed.Int(t.X) + fixed.Half, Y: fixed.Int(t.Y) + fixed.Half}
}

// An Ink is a colour, as 0xRRGGBB. Get it from [Pad.Ink], so that the legend explains it.
type Ink uint32

// A Key is one line of a legend.
type Key struct {
	Ink     Ink
	Meaning string
}

// A Pad gathers the marks that fall within a view. It is not safe for concurrent use.
type Pad struct {
	first, last Tile
	close       bool
	stride      int
	marks       []Mark
	legend      []Key
}

// mostSamples bounds what Tiles yields, and so the cost of colouring a view however wide.
const mostSamples = 40_000

// Reset wipes the pad and keeps its memory. The view runs from one corner to the other, inclusive.
// Unless it is close, there is no room for labels and numbers, and they are dropped.
func (p *Pad) Reset(first, last Tile, isClose bool) {
	tiles := max(last.X-first.X+1, 0) * max(last.Y-first.Y+1, 0)
	*p = Pad{first, last, isClose, 1 + tiles/mostSamples, p.marks[:0], p.legend[:0]}
}

// On reports whether anything is being drawn. Ask before working out what only a drawing needs.
func (p *Pad) On() bool { return p != nil }

// Close reports whether labels and numbers are being drawn.
func (p *Pad) Close() bool { return p != nil && p.close }

// View returns the corners of the view. The pad must be on.
func (p *Pad) View() (first, last Tile) { return p.first, p.last }

// Shows reports whether a tile is in view.
func (p *Pad) Shows(t Tile) bool { return p != nil && p.overlaps(t, t) }

func (p *Pad) overlaps(a, b Tile) bool {
	return max(a.X, b.X) >= p.first.X && min(a.X, b.X) <= p.last.X && max(a.Y, b.Y) >= p.first.Y && min(a.Y, b.Y) <= p.last.Y
}

// Tiles yields the tiles in view, in reading order. Of a very wide view it yields every row but only
// some columns, and [Pad.Fill] then covers the gaps.
func (p *Pad) Tiles() iter.Seq[Tile] {
	return func(yield func(Tile) bool) {
		if p == nil {
			return
		}
		for y := p.first.Y; y <= p.last.Y; y++ {
			for x := p.first.X - p.first.X%p.stride; x <= p.last.X; x += p.stride {
				if !yield(Tile{x, y}) {
					return
				}
			}
		}
	}
}

// Ink adds a colour and its meaning to the legend, unless they are there, and returns the colour.
func (p *Pad) Ink(colour Ink, meaning string) Ink {
	if p == nil {
		return colour
	}
	for _, key := range p.legend {
		if key.Meaning == meaning {
			return key.Ink
		}
	}
	p.legend = append(p.legend, Key{colour, meaning})
	return colour
}

// Marks returns what has been drawn, in order. It is good until the next Reset.
func (p *Pad) Marks() []Mark { return p.marks }

// Legend returns the inks that have been asked for, in order. It is good until the next Reset.
func (p *Pad) Legend() []Key { return p.legend }
