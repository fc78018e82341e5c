package hud

import (
	"wheal/ui/internal/overlay"
	"wheal/ui/internal/widget"
)

// legend explains the colours of the overlays that are on, at the foot of a column or, if that
// is full, of a spare one.
func (h *HUD) legend(column, spare widget.Box) {
	const line = 17
	lines := 0
	for n, o := range overlay.All {
		if h.Overlays[n] {
			lines += 1 + len(o.Legend)
		}
	}
	if lines == 0 {
		return
	}
	height := lines*line + 2*margin
	if column.H < height {
		column = spare
	}
	b := column.CutBottom(height)
	h.kit.Panel(b)
	b = b.Inset(pad, margin)
	for n, o := range overlay.All {
		if !h.Overlays[n] {
			continue
		}
		h.kit.Text(b.CutTop(line), o.Name+"  ["+h.keys(o.Key)+"]", widget.Body.In(widget.Brass))
		for _, entry := range o.Legend {
			item := b.CutTop(line)
			h.kit.Fill(item.CutLeft(10).Centred(10, 10), entry.Colour)
			item.CutLeft(6)
			h.kit.Text(item, entry.Meaning, widget.Note.In(widget.Chalk))
		}
	}
}
