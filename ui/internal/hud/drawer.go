package hud

import (
	"slices"

	"wheal/ui/internal/tool"
	"wheal/ui/internal/widget"
	"wheal/ui/internal/words"
)

const drawerToolWidth = 80

// drawerButton stands for several tools, whose keys work whether it is open or not.
func (h *HUD) drawerButton(b widget.Box, s slot) {
	var names []string
	for _, kind := range s {
		t := &tool.Tools[kind]
		names = append(names, t.Name+" ("+h.keys(t.Key)+")")
		if h.kit.In.Take(t.Key) {
			h.hand.Pick(kind)
		}
	}
	first, open := &tool.Tools[s[0]], slices.Contains(s, h.hand.Kind())
	clicked := h.kit.Button(b, widget.Button{Label: first.Drawer.Name, Icon: first.Icon, Help: words.List(names) + ".", On: open})
	h.kit.Icon(widget.Box{X: b.X + 3, Y: b.Y + 3, W: 11, H: 9}, "more", 1)
	switch {
	case clicked && open:
		h.hand.Pick(tool.Select)
	case clicked:
		h.hand.Pick(s[0])
	}
}

// drawer lays out, over the tool bar, the tools that are kept with the one in hand.
func (h *HUD) drawer(free *widget.Box) {
	for _, s := range h.slots() {
		if len(s) == 1 || !slices.Contains(s, h.hand.Kind()) {
			continue
		}
		b := h.centred(free, len(s)*drawerToolWidth+2*toolRim, toolHeight+2*toolRim)
		h.kit.Panel(b)
		b = b.Inset(toolRim, toolRim)
		for _, kind := range s {
			h.toolButton(b.CutLeft(drawerToolWidth), kind)
		}
	}
}
