package sketch

import "wheal/world/fixed"

// A Shape is a kind of mark. Each is described at the method of the same name.
type Shape uint8

// The shapes.
const (
	Fill Shape = iota
	Frame
	Line
	Arrow
	Dot
	Number
	Label
)

// A Mark is one thing drawn.
type Mark struct {
	Shape    Shape
	Ink      Ink
	From, To fixed.Vec // the ends of a line, or the corners of a box; From alone places the rest
	Number   int
	Text     string
}

func corner(x, y int) fixed.Vec { return fixed.Vec{X: fixed.Int(x), Y: fixed.Int(y)} }

func tileOf(v fixed.Vec) Tile { return Tile{v.X.Floor(), v.Y.Floor()} }

func (p *Pad) add(m Mark) {
	if p.overlaps(tileOf(m.From), tileOf(m.To)) {
		p.marks = append(p.marks, m)
	}
}

// Fill tints a tile. A row of one ink becomes one mark.
func (p *Pad) Fill(t Tile, ink Ink) {
	if p != nil {
		p.fill(t, ink)
	}
}

func (p *Pad) fill(t Tile, ink Ink) {
	left := t.X - t.X%p.stride
	from, to := corner(left, t.Y), corner(left+p.stride, t.Y+1)
	if n := len(p.marks); n > 0 {
		if last := &p.marks[n-1]; last.Shape == Fill && last.Ink == ink && last.From.Y == from.Y && last.From.X <= from.X && from.X <= last.To.X {
			last.To.X = max(last.To.X, to.X)
			return
		}
	}
	if p.overlaps(tileOf(from), Tile{left + p.stride - 1, t.Y}) {
		p.marks = append(p.marks, Mark{Shape: Fill, Ink: ink, From: from, To: to})
	}
}

// Frame outlines the tiles from one corner to the other.
func (p *Pad) Frame(first, last Tile, ink Ink) {
	if p != nil {
		p.add(Mark{Shape: Frame, Ink: ink, From: corner(first.X, first.Y), To: corner(last.X+1, last.Y+1)})
	}
}

// Line joins two places.
func (p *Pad) Line(from, to fixed.Vec, ink Ink) {
	if p != nil {
		p.add(Mark{Shape: Line, Ink: ink, From: from, To: to})
	}
}

// Arrow is a Line with a head at its end.
func (p *Pad) Arrow(from, to fixed.Vec, ink Ink) {
	if p != nil {
		p.add(Mark{Shape: Arrow, Ink: ink, From: from, To: to})
	}
}

// Dot marks a place.
func (p *Pad) Dot(at fixed.Vec, ink Ink) {
	if p != nil {
		p.add(Mark{Shape: Dot, Ink: ink, From: at, To: at})
	}
}

// Number writes a small number, which must not be negative, exactly on a place.
func (p *Pad) Number(at fixed.Vec, n int, ink Ink) {
	if p.Close() {
		p.add(Mark{Shape: Number, Ink: ink, From: at, To: at, Number: n})
	}
}

// Label writes a few words over a place, or as near as other labels allow.
func (p *Pad) Label(at fixed.Vec, text string, ink Ink) {
	if p.Close() {
		p.add(Mark{Shape: Label, Ink: ink, From: at, To: at, Text: text})
	}
}

// Route joins a place to the centres of some tiles in turn, and puts a dot on the last.
func Route[T ~Tile](p *Pad, from fixed.Vec, tiles []T, ink Ink) {
	if p == nil || len(tiles) == 0 {
		return
	}
	for n, t := range tiles {
		here := Centre(Tile(t))
		if n > 0 && n+1 < len(tiles) && here.Sub(Centre(Tile(tiles[n-1]))) == Centre(Tile(tiles[n+1])).Sub(here) {
			continue // a straight run is one line
		}
		p.Line(from, here, ink)
		from = here
	}
	p.Dot(from, ink)
}
