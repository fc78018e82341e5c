package office

import (
	"image/color"
	"strings"

	"wheal/assets"
	"wheal/ui/internal/widget"
	"wheal/world"
)

// The colours of the books: inks and sealing wax on laid paper.
var (
	cream  = assets.RGB(0xeee2c4)
	foxed  = assets.RGB(0xdfcda3)
	ruling = assets.RGB(0xc4b088)
	gall   = assets.RGB(0x2b2019)
	sepia  = assets.RGB(0x6b5638)
	wax    = assets.RGB(0x9c2f24)
	green  = assets.RGB(0x2f6a45)
	blue   = assets.RGB(0x2f527f)
	ochre  = assets.RGB(0xa8641c)
)

var (
	entry   = widget.Body.In(gall)
	remark  = widget.Note.In(sepia)
	caption = widget.Tiny.In(sepia)
	rubric  = widget.Heading.In(wax)
)

// A pen is a kit that writes on paper.
type pen struct{ *widget.Kit }

// paper paints a leaf that has browned toward its edges, inside a ruled border.
func (p pen) paper(b widget.Box) {
	const browned = 6
	for n := range browned + 1 {
		p.Fill(b.Inset(n, n), assets.Mix(ruling, cream, 0.4+0.6*float64(n)/browned))
	}
	for n := range b.W * b.H / 900 {
		fleck := widget.Box{X: b.X + assets.Scatter(n, 0, 1)%(b.W-3), Y: b.Y + assets.Scatter(n, 0, 2)%b.H, W: 1 + n%3, H: 1}
		p.Fill(fleck, assets.Fade(ruling, 0.35))
	}
	p.Outline(b.Inset(browned, browned), ruling)
}

// facingPage cuts a page off the right of b, and shades the fold between the two.
func (p pen) facingPage(b *widget.Box, width int) widget.Box {
	const shadow = 10
	page := b.CutRight(width)
	fold := b.CutRight(2*pad+gap).Inset(0, -pad)
	for n := range shadow {
		p.Fill(fold.Centred(2*n+1, fold.H), assets.Fade(sepia, 0.25/float64(n+2)))
	}
	return page
}

// underline rules along the foot of a box.
func (p pen) underline(b widget.Box, c color.RGBA) { p.Fill(b.CutBottom(1), c) }

// doubleRule is the red rule that a clerk draws under the heads of his columns.
func (p pen) doubleRule(b *widget.Box) {
	p.underline(b.CutTop(1), wax)
	p.underline(b.CutTop(2), assets.Fade(wax, 0.5))
}

// title cuts a ruled heading off the top of b.
func (p pen) title(b *widget.Box, title string) {
	p.Text(b.CutTop(row-2), title, rubric)
	p.doubleRule(b)
	b.CutTop(gap)
}

// item cuts a line of an account off the top of b: a name, a row of dots, and a figure.
func (p pen) item(b *widget.Box, name, figure string, style widget.Style) {
	line := b.CutTop(row - 3)
	p.Text(line.CutRight(p.Width(figure, style)), figure, style.Right())
	p.Text(line.CutLeft(min(p.Width(name, entry), line.W)), name, entry)
	for x := (line.X + gap) / 5 * 5; x < line.X+line.W-gap/2; x += 5 {
		p.Fill(widget.Box{X: x, Y: line.Y + line.H/2 + 4, W: 1, H: 1}, sepia)
	}
}

// stroke draws a straight line as a run of upright dashes, which suits the pixel art around it.
func (p pen) stroke(x0, y0, x1, y1, weight int, c color.RGBA) {
	for x := x0; x < x1; x++ {
		from, to := y0+(y1-y0)*(x-x0)/(x1-x0), y0+(y1-y0)*(x+1-x0)/(x1-x0)
		p.Fill(widget.Box{X: x, Y: min(from, to) - weight/2, W: 1, H: max(from-to, to-from) + weight}, c)
	}
}

const iconWidth = 36

func (p pen) goodsIcon(b *widget.Box, kind world.Item) {
	p.Icon(b.CutLeft(iconWidth), "icon-"+strings.ReplaceAll(kind.String(), " ", "-"), 1.7)
}

// spot draws a round dot.
func (p pen) spot(x, y, radius int, c color.RGBA) {
	b := widget.Box{X: x - radius, Y: y - radius, W: 2 * radius, H: 2 * radius}
	p.Fill(b.Inset(1, 0), c)
	p.Fill(b.Inset(0, 1), c)
}
