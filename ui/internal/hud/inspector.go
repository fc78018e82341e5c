package hud

import (
	"wheal/ui/internal/tool"
	"wheal/ui/internal/widget"
	"wheal/world"
)

const (
	inspectorWidth = 304
	sideInside     = sideWidth - 2*pad
	tabHeight      = 24
)

// inspecting is how the player has arranged the inspector for what is selected.
type inspecting struct {
	subject tool.Selection
	list    widget.List
	folds   map[int]bool // the nodes of the tree that he has folded, or unfolded
	tileTab int
	dossier dossier
	follow  following
}

func (h *HUD) inspector(column *widget.Box) {
	colony, selected := h.session.Colony, h.hand.Selection
	if selected != h.inspecting.subject {
		h.inspecting = inspecting{subject: selected, folds: map[int]bool{}}
	}
	switch w, c := colony.Worker(selected.Miner), h.hand.Creature(selected.Creature); {
	case h.hand.Proposal != nil:
		h.proposal(column, h.hand.Proposal)
	case h.hand.Kind() == tool.Probe:
		h.showSounding(column, h.hand.Sounding)
	case w != nil:
		h.inspectCharacter(column, h.miner(w))
	case c != nil:
		h.inspectCharacter(column, h.creature(c))
	case selected.OnTile:
		h.inspectTile(column, selected.Tile)
	default:
		h.hand.Selection = tool.Selection{}
	}
}

// inspect starts the inspector's panel, and returns the room under its heading.
func (h *HUD) inspect(column *widget.Box, title string, height int) widget.Box {
	b := h.stack(column, headingHeight+height)
	if h.heading(&b, title) {
		h.hand.Selection = tool.Selection{}
	}
	return b
}

// inspectPage is inspect for a panel that has controls of some height, which stay put, and then a page.
func (h *HUD) inspectPage(column *widget.Box, title string, height int, controls func(*widget.Box), p *page) {
	b := h.inspect(column, title, height+p.heightIn(column.H-2*pad-headingHeight-height))
	top := b.CutTop(height)
	controls(&top)
	p.show(b, &h.inspecting.list)
}

// tabs cuts a row of buttons off b, of which one is chosen.
func (h *HUD) tabs(b *widget.Box, chosen *int, tabs ...widget.Button) {
	line := b.CutTop(tabHeight)
	b.CutTop(margin)
	for n, tab := range tabs {
		if tab.On = n == *chosen; h.kit.Button(line.CutLeft(line.W/(len(tabs)-n)), tab) {
			*chosen, h.inspecting.list = n, widget.List{}
		}
	}
}

func (h *HUD) goToTile(at world.Point) {
	h.hand.Selection = tool.Selection{Tile: at, OnTile: true}
	if !h.camera.View().Grow(-2).Contains(at) {
		h.lookAt(world.Only(at))
	}
}

// setting cuts a line with a caption and a stepper off b, and returns the stepper's value.
func (h *HUD) setting(b *widget.Box, caption string, value, least, most int) int {
	line := b.CutTop(row).Inset(0, 2)
	value = h.kit.Stepper(line.CutRight(110), value, least, most, "")
	h.kit.Text(line, caption, widget.Body)
	return value
}
