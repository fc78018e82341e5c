package hud

import (
	"github.com/hajimehoshi/ebiten/v2"

	"wheal/ui/internal/input"
	"wheal/ui/internal/widget"
)

// A board is a large panel in the middle of the screen. At most one is open, and play goes on behind it.
type board int

const (
	noBoard board = iota
	rosterBoard
	dutiesBoard
	haulingBoard
	helpBoard
)

var boardButtons = [...]widget.Button{
	rosterBoard:  {Name: "Roster", Key: input.Key(ebiten.KeyF5), Help: "How everyone is, and what they are called."},
	dutiesBoard:  {Name: "Duties", Key: input.Key(ebiten.KeyTab), Help: "Who does what, hiring and dismissing."},
	haulingBoard: {Name: "Hauling", Key: input.Key(ebiten.KeyO), Help: "Which goods are brought in, and how eagerly."},
	helpBoard:    {Name: "Help", Key: input.Key(ebiten.KeyF1), Help: "Keys, and what the badges mean."},
}

var boardContents = [...]func(*HUD, *widget.Box){
	rosterBoard:  (*HUD).roster,
	dutiesBoard:  (*HUD).duties,
	haulingBoard: (*HUD).hauling,
	helpBoard:    (*HUD).help,
}

func (h *HUD) boardButton(b widget.Box, which board, label, icon string) {
	button := boardButtons[which]
	button.Label, button.Icon, button.On = label, icon, h.board == which
	if !h.kit.Button(b, button) {
		return
	}
	h.board, h.list, h.renaming = which, widget.List{}, renaming{}
	if button.On {
		h.closeBoard()
	}
}

func (h *HUD) closeBoard() (wasOpen bool) {
	wasOpen, h.board, h.renaming = h.board != noBoard, noBoard, renaming{}
	return wasOpen
}

// openBoard cuts a board off the top of free, with the given room under its heading, and returns that room.
func (h *HUD) openBoard(free *widget.Box, title string, width, height int) widget.Box {
	b := free.CutTop(height + headingHeight + 2*pad)
	free.CutTop(margin)
	b = b.Centred(width+2*pad, b.H)
	h.kit.Panel(b)
	b = b.Inset(pad, pad)
	if h.heading(&b, title) {
		h.closeBoard()
	}
	return b
}
