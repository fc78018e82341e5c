package hud

import (
	"wheal/ui/internal/overlay"
	"wheal/ui/internal/widget"
)

// legend explains the colours of the overlays that are on, at the foot of the first column that has
// room for a few lines, or else of the last. It scrolls if it must.
func (h *HUD) legend(columns ...widget.Box) {
	const fewestLines = 6
	p := h.newPage(columns[0])
	for n, o := range overlay.All {
		if !h.Overlays.On[n] {
			continue
		}
		p.add(func(b widget.Box) { h.kit.Text(b, o.Name+" ("+h.keys(o.Key)+")", widget.Body.In(widget.Brass)) })
		for _, key := range h.Overlays.Legend(n) {
			p.add(func(b widget.Box) {
				h.kit.Fill(b.CutLeft(10).Centred(10, 10), overlay.Colour(key.Ink))
				b.CutLeft(6)
				h.kit.Text(b, key.Meaning, plain)
			})
		}
	}
	if len(p.lines) == 0 {
		return
	}
	var column widget.Box
	for _, column = range columns {
		if column.H >= min(len(p.lines), fewestLines)*textLine+2*margin {
			break
		}
	}
	b := column.CutBottom(p.heightIn(column.H-2*margin) + 2*margin)
	h.kit.Panel(b)
	p.show(b.Inset(pad, margin), &h.legendList)
}
