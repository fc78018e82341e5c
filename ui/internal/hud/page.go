package hud

import (
	"fmt"
	"image/color"

	"wheal/assets"
	"wheal/ui/internal/widget"
	"wheal/world"
)

const textLine = 18

var plain = widget.Note.In(widget.Chalk)

// A page is lines of one height, which scroll where there is no room for all.
type page struct {
	*HUD
	width int
	lines []func(widget.Box)
	focus int // a line to keep in view; 0 for none
}

// newPage returns an empty page for a panel that will fill the width of a column.
func (h *HUD) newPage(column widget.Box) *page {
	return &page{HUD: h, width: column.W - pad - scrollBar - scrollRim}
}

// scrollRim is what is left of a panel's padding beside its scroll bar.
const scrollRim = 4

func (p *page) add(line func(widget.Box)) { p.lines = append(p.lines, line) }

func (p *page) heightIn(room int) int { return max(min(len(p.lines), room/textLine), 1) * textLine }

func (p *page) show(b widget.Box, list *widget.List) {
	if b.W += pad - scrollRim; p.focus > 0 {
		list.Reveal(p.focus, b.H/textLine)
	}
	for n, line := range p.kit.Rows(b, list, len(p.lines), textLine) {
		p.lines[n](line)
	}
}

// caption heads a part of the page.
func (p *page) caption(text string) {
	p.add(func(b widget.Box) {
		style := widget.Tiny.In(widget.Brass)
		p.kit.Text(b.CutLeft(p.kit.Width(text, style)+margin), text, style)
		p.kit.Fill(b.Centred(b.W, 1), assets.Fade(widget.Brass, 0.25))
	})
}

func (p *page) say(style widget.Style, text string) {
	if text == "" {
		return
	}
	for _, line := range p.kit.Wrap(style.Say(text), p.width) {
		p.add(func(b widget.Box) { p.kit.Text(b, line, style) })
	}
}

// pair sets a name on the left and its value on the right.
func (p *page) pair(name, value string, style widget.Style) {
	p.add(func(b widget.Box) { p.spread(b, name, value, style) })
}

func (p *page) spread(b widget.Box, name, value string, style widget.Style) {
	p.kit.Text(b.CutRight(p.kit.Width(value, style)+margin/2), value, style.Right())
	p.kit.Text(b, name, plain)
}

// link is a pair that can be clicked.
func (p *page) link(name, value string, style widget.Style, clicked func()) {
	p.add(func(b widget.Box) {
		if p.pressed(b) {
			clicked()
		}
		p.spread(b, name, value, style)
	})
}

// place is a link that leads to a tile.
func (p *page) place(name string, at world.Point) {
	p.link(name, at.String(), widget.Note, func() { p.goToTile(at) })
}

// pressed lights a line while the cursor is on it, and reports a click.
func (p *page) pressed(b widget.Box) bool {
	if p.kit.Hovered(b) {
		p.kit.Fill(b.Inset(-3, 0), assets.Fade(widget.Chalk, 0.08))
	}
	return p.kit.Clicked(b)
}

// meter is a bar between a name and a figure.
func (p *page) meter(name string, share float64, figure string, colour color.RGBA) {
	p.add(func(b widget.Box) {
		p.kit.Text(b.CutLeft(portrait+margin), name, widget.Note.In(colour))
		p.kit.Text(b.CutRight(40).Inset(2, 0), figure, widget.Tiny)
		p.kit.Meter(b.Centred(b.W-2, 9), share, colour)
	})
}

// seconds writes a number of ticks to a tenth of a second.
func seconds(ticks int) string { return fmt.Sprintf("%.1f s", float64(ticks)/world.TicksPerSecond) }
