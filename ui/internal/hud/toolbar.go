package hud

import (
	"wheal/ui/internal/tool"
	"wheal/ui/internal/widget"
)

const (
	toolWidth, toolHeight = 53, 58
	groupGap, toolRim     = 7, 6
)

// A slot is a place on the tool bar: one tool, or a drawer of them.
type slot []tool.Kind

func (h *HUD) slots() (slots []slot) {
	var open *tool.Drawer
	for n, t := range tool.Tools {
		if !t.Suits(h.session.Colony) || t.Is(tool.OffBar) {
			continue
		}
		if t.Drawer == nil || t.Drawer != open {
			slots, open = append(slots, nil), t.Drawer
		}
		slots[len(slots)-1] = append(slots[len(slots)-1], tool.Kind(n))
	}
	return slots
}

// centred returns a strip of a width cut from the bottom of free, as near the middle of the screen as fits.
func (h *HUD) centred(free *widget.Box, width, height int) widget.Box {
	b := free.CutBottom(height)
	free.CutBottom(margin / 2)
	b.X, b.W = max(b.X, (h.kit.Screen.W-width)/2), width
	return b
}

func (h *HUD) toolBar(free *widget.Box) {
	corner := *free
	corner = corner.CutBottom(toolHeight + 2*toolRim)
	h.lookingButtons(corner.CutRight(overlaysWidth))

	slots, width := h.slots(), 2*toolRim
	for _, s := range slots {
		width += toolWidth + s.gap()
	}
	b := h.centred(free, width, toolHeight+2*toolRim)
	h.kit.Panel(b)
	b = b.Inset(toolRim, toolRim)
	for _, s := range slots {
		b.CutLeft(s.gap())
		if len(s) == 1 {
			h.toolButton(b.CutLeft(toolWidth), s[0])
		} else {
			h.drawerButton(b.CutLeft(toolWidth), s)
		}
	}
}

func (s slot) gap() int {
	if tool.Tools[s[0]].Is(tool.StartsGroup) {
		return groupGap
	}
	return 0
}

func (h *HUD) toolButton(b widget.Box, kind tool.Kind) {
	t := &tool.Tools[kind]
	button := widget.Button{
		Label: t.Name, Icon: t.Icon, Key: t.Key, Help: t.Help,
		On: kind == h.hand.Kind(), Disabled: kind == tool.Paste && !h.hand.CanPaste(),
	}
	if h.kit.Button(b, button) {
		h.hand.Pick(kind)
	}
}
