// Package hud is the panels around the mine: the bars, the inspector, the alerts and the boards.
// Each is described afresh every frame from the state of the colony, and keeps almost none of its own.
package hud

import (
	"wheal/ui/internal/camera"
	"wheal/ui/internal/input"
	"wheal/ui/internal/overlay"
	"wheal/ui/internal/play"
	"wheal/ui/internal/scene"
	"wheal/ui/internal/tool"
	"wheal/ui/internal/widget"
)

const (
	margin = 8  // between panels
	pad    = 12 // inside them
	row    = 30 // the height of a line of controls
)

// A HUD is the panels of one session.
type HUD struct {
	Overlays overlay.Shown

	kit     *widget.Kit
	session *play.Session
	camera  *camera.Camera
	scene   *scene.Scene
	hand    *tool.Hand

	board    board
	list     widget.List // of the open board
	renaming renaming
	deaths   obituaries
	minimap  minimap
	steps    firstSteps
	toast    toast
}

// New returns the panels of a session.
func New(kit *widget.Kit, s *play.Session, cam *camera.Camera, view *scene.Scene, hand *tool.Hand) *HUD {
	return &HUD{
		kit: kit, session: s, camera: cam, scene: view, hand: hand,
		minimap: newMinimap(s.Colony.Map(), view.Painter()), steps: firstSteps{hidden: s.Colony.Tick() > 0},
	}
}

// Update describes the panels and acts on them. It reports whether the player asked for the menu.
func (h *HUD) Update() (wantsMenu bool) {
	free := h.kit.Screen
	wantsMenu = h.topBar(free.CutTop(topBarHeight))
	free = free.Inset(margin, margin)

	left := free.CutLeft(minimapWidth)
	free.CutLeft(margin)
	h.showMinimap(&left)
	h.toolBar(&free)
	right := free.CutRight(sideWidth)
	free.CutRight(margin)
	if h.board == noBoard {
		h.drawer(&free)
	}
	h.toolOptions(&free)

	middle := widget.Box{Y: free.Y, W: h.kit.Screen.W, H: free.H}
	if h.board != noBoard {
		boardContents[h.board](h, &middle)
	} else {
		left.W = sideWidth
		h.alerts(&left)
		h.showFirstSteps(&left)
		h.inspector(&right)
		h.legend(right, free.CutRight(sideWidth))
	}
	h.showToast(middle)
	h.describeCursor()

	if h.kit.In.Take(input.Undo) {
		h.undo()
	}
	if h.kit.In.Take(input.Back) && !h.closeBoard() && !h.hand.Back() {
		wantsMenu = true
	}
	return wantsMenu
}

func (h *HUD) undo() {
	if !h.session.CanUndo() {
		h.Tell("Nothing to undo")
		return
	}
	h.Tell("Undone")
	h.Report(h.session.Undo())
}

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
