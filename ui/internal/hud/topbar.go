package hud

import (
	"fmt"
	"slices"

	"wheal/game"
	"wheal/ui/internal/input"
	"wheal/ui/internal/play"
	"wheal/ui/internal/widget"
	"wheal/ui/internal/words"
)

const topBarHeight = 44

// topBar returns the room that it has to spare.
func (h *HUD) topBar(b widget.Box) (wantsMenu bool, spare widget.Box) {
	h.kit.Panel(b.Inset(-2, 0))
	b = b.Inset(margin, 6)
	cut := func(width int) widget.Box {
		piece := b.CutRight(width)
		b.CutRight(3)
		return piece
	}
	wantsMenu = h.kit.Button(cut(62), widget.Button{Label: "Menu", Key: input.Menu, Help: "Save, load, start again or quit."})
	h.boardButton(cut(54), helpBoard, "Help", "")
	b.CutRight(pad)
	h.speeds(cut)
	b.CutRight(pad)

	colony := h.session.Colony
	name := b.CutLeft(196)
	if colony.Has(game.Weather) {
		h.kit.Icon(name.CutLeft(stockIcon), h.skyIcon(), 2)
	}
	h.kit.Text(name.CutTop(18), words.ColonyName(colony), widget.Heading)
	h.calendar(name)
	if colony.Has(game.Hazards) {
		h.bellButton(cut(36))
	}
	miners := words.Count(len(colony.Workers()), "miner")
	h.boardButton(cut(h.kit.Width(miners, widget.Body)+46), rosterBoard, miners, "icon-miner")
	h.boardButton(cut(60), dutiesBoard, "Duties", "")
	h.boardButton(cut(68), haulingBoard, "Hauling", "")
	if colony.Has(game.Economy) {
		h.boardButton(cut(62), ledgerBoard, "Ledger", "")
		h.boardButton(cut(58), officeBoard, "Office", "")
		h.purse(b.CutLeft(purseWidth))
	}
	h.foremanButton(cut)
	return wantsMenu, b
}

func (h *HUD) speeds(cut func(width int) widget.Box) {
	s := h.session
	help := fmt.Sprintf("Slower (%s), faster (%s).", h.keys(input.Slower), h.keys(input.Faster))
	for _, speed := range slices.Backward(play.Speeds[:]) {
		if h.kit.Button(cut(40), widget.Button{Label: fmt.Sprintf("%d×", speed), Name: "Speed", Help: help, On: !s.Paused && s.Speed == speed}) {
			s.Speed, s.Paused = speed, false
		}
	}
	if h.kit.Button(cut(36), widget.Button{Icon: "icon-pause", Name: "Pause", Key: input.Pause, Help: "You can give orders while paused.", On: s.Paused}) {
		s.Paused = !s.Paused
	}
	h.timeline.Button(cut(36), input.Rewind)
	now := slices.Index(play.Speeds[:], s.Speed)
	if h.kit.In.Take(input.Slower) {
		s.Speed = play.Speeds[max(now-1, 0)]
	}
	if h.kit.In.Take(input.Faster) {
		s.Speed, s.Paused = play.Speeds[min(now+1, len(play.Speeds)-1)], false
	}
}
