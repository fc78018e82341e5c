package hud

import "wheal/ui/internal/widget"

// sideWidth is the width of the panels down either side.
const sideWidth = 272

// stack cuts a panel with the given room inside it off the top of a column, and returns that room.
func (h *HUD) stack(column *widget.Box, inside int) widget.Box {
	b := column.CutTop(inside + 2*pad)
	column.CutTop(margin)
	h.kit.Panel(b)
	return b.Inset(pad, pad)
}

// heading titles a panel, and reports whether its close button was clicked.
func (h *HUD) heading(b *widget.Box, title string) (closed bool) {
	line := b.CutTop(headingHeight)
	line.CutBottom(6)
	closed = h.kit.Button(line.CutRight(line.H), widget.Button{Label: "×"})
	h.kit.Text(line, title, widget.Heading)
	return closed
}

const headingHeight = 28
