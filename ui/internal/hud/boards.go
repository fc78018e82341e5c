package hud

import (
	"github.com/hajimehoshi/ebiten/v2"

	"wheal/ui/internal/input"
	"wheal/ui/internal/office"
	"wheal/ui/internal/widget"
)

// A board is a large panel in the middle of the screen. At most one is open, and play goes on behind it.
type board int

const (
	noBoard board = iota
	rosterBoard
	dutiesBoard
	haulingBoard
	officeBoard
	ledgerBoard
	helpBoard
)

var boardButtons = [...]widget.Button{
	rosterBoard:  {Name: "Roster", Key: input.Key(ebiten.KeyF5), Help: "How everyone is. Hire and rename miners here."},
	dutiesBoard:  {Name: "Duties", Key: input.Key(ebiten.KeyTab), Help: "Who does what, hiring and dismissing."},
	haulingBoard: {Name: "Hauling", Key: input.Key(ebiten.KeyO), Help: "Which goods are brought in, and how eagerly."},
	officeBoard:  {Name: "Office", Key: input.Key(ebiten.KeyF6), Help: "The market, standing orders and the lease."},
	ledgerBoard:  {Name: "Ledger", Key: input.Key(ebiten.KeyF7), Help: "Output, cash, and how the miners' time was spent."},
	helpBoard:    {Name: "Help", Key: input.Key(ebiten.KeyF1), Help: "Keys, and what the badges mean."},
}

var boardContents = [...]func(*HUD, *widget.Box){
	rosterBoard:  (*HUD).roster,
	dutiesBoard:  (*HUD).duties,
	haulingBoard: (*HUD).hauling,
	officeBoard:  (*HUD).accounts,
	ledgerBoard:  (*HUD).ledger,
	helpBoard:    (*HUD).help,
}

func (h *HUD) boardButton(b widget.Box, which board, label, icon string) {
	button := boardButtons[which]
	button.Label, button.Icon, button.On = label, icon, h.board == which
	if !h.kit.Button(b, button) {
		return
	}
	h.board, h.list, h.renaming = which, widget.List{}, renaming{}
	h.office.Turn(office.Market)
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
	if office.Scripted(h.session.Colony) && margin+sideWidth+width+2*pad+margin <= free.W { // its words may be about this board
		column := widget.Box{X: margin, Y: free.Y, W: sideWidth, H: free.H}
		h.guide(&column)
		free.CutLeft(margin + sideWidth)
	}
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

func (h *HUD) openOffice(page office.Page) {
	h.closeBoard()
	h.board = officeBoard
	h.office.Turn(page)
}

func (h *HUD) accounts(free *widget.Box) {
	h.Report(h.office.Accounts(h.openBoard(free, "Office", office.Width, office.Height)))
}

func (h *HUD) ledger(free *widget.Box) {
	h.office.Ledger(h.openBoard(free, "Ledger", office.Width, office.Height))
}
