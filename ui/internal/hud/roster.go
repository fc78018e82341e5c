package hud

import (
	"strings"

	"wheal/assets"
	"wheal/game"
	"wheal/npc"
	"wheal/ui/internal/input"
	"wheal/ui/internal/widget"
)

const gaugeColumn, renameColumn = 102, 78

// A renaming is a name that is being typed.
type renaming struct {
	miner int
	field *widget.Field // nil if there is none
}

// Typing reports whether the keyboard belongs to a field.
func (h *HUD) Typing() bool { return h.renaming.field != nil || h.Foreman.Typing() }

// roster shows how everyone is, and lets the player rename them and hire more.
func (h *HUD) roster(free *widget.Box) {
	workers, gauges := h.session.Colony.Workers(), h.gauges()
	const footWidth = 730
	width := max(footWidth, nameColumn+renameColumn+doingColumn+len(gauges)*gaugeColumn+scrollBar)
	b := h.openBoard(free, "Roster", width, gridHeight)

	help := "Click a name to go to that miner."
	if h.Typing() {
		help = "Enter keeps the new name, and Esc the old one."
	}
	foot := b.CutBottom(row)
	h.hiring(&foot)
	h.kit.Text(foot, help, widget.Note)
	b.CutBottom(margin)
	head := b.CutTop(captions)
	head.CutLeft(nameColumn + renameColumn + pad)
	h.kit.Text(head.CutLeft(doingColumn-pad), "Doing", widget.Body.In(widget.Muted))
	for _, g := range gauges {
		h.kit.Text(head.CutLeft(gaugeColumn), g.name, widget.Body.In(widget.Muted))
	}

	fieldShown := false
	for n, line := range h.kit.Rows(b, &h.list, len(workers), gridRow) {
		w := workers[n]
		h.stripe(line, n)
		h.nameOrField(line.CutLeft(nameColumn+renameColumn), w)
		fieldShown = fieldShown || h.renaming.miner == w.ID
		line.CutLeft(pad)
		h.kit.Text(line.CutLeft(doingColumn-pad), activity(w), widget.Note)
		for _, g := range gauges {
			h.showGauge(line.CutLeft(gaugeColumn), g, w)
		}
	}
	if !fieldShown { // scrolled away, or dead
		h.renaming = renaming{}
	}
}

func (h *HUD) nameOrField(b widget.Box, w *npc.Worker) {
	button := b.CutRight(renameColumn).Inset(3, 3)
	if h.renaming.miner != w.ID {
		h.nameCell(b, w)
		if h.kit.Button(button, widget.Button{Label: "Rename"}) {
			h.renaming = renaming{w.ID, widget.NewField(w.Name, game.MaxName)}
		}
		return
	}
	h.kit.Field(b.Inset(0, 1), h.renaming.field)
	if h.kit.Button(button, widget.Button{Label: "Keep", Key: input.Confirm, On: true}) {
		c := game.NewCommand(game.Rename)
		c.Worker, c.Name = w.ID, strings.TrimSpace(h.renaming.field.String())
		err := h.session.Do(c)
		if h.Report(err); err == nil {
			h.renaming = renaming{}
		}
	} else if h.kit.In.Take(input.Back) {
		h.renaming = renaming{}
	}
}

// nameCell shows a miner's portrait and name, which lead to him.
func (h *HUD) nameCell(b widget.Box, w *npc.Worker) {
	style := widget.Body
	if h.kit.Hovered(b) {
		style = style.In(widget.Brass)
	}
	if h.kit.Clicked(b) {
		h.goTo(w.ID)
		h.closeBoard()
	}
	h.kit.Icon(b.CutLeft(36), assets.MinerName("stand", w.ID), 1.4)
	h.kit.Text(b, w.Name, style)
}

func (h *HUD) stripe(line widget.Box, n int) {
	if n%2 == 0 {
		h.kit.Fill(line, assets.Fade(widget.Well, 0.6))
	}
}
