package hud

import (
	"fmt"
	"slices"
	"strconv"

	"wheal/game"
	"wheal/ui/internal/input"
	"wheal/ui/internal/play"
	"wheal/ui/internal/widget"
	"wheal/ui/internal/words"
	"wheal/world"
)

const topBarHeight, stockIcon = 44, 33

func (h *HUD) topBar(b widget.Box) (wantsMenu bool) {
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

	colony := h.session.Colony
	name := b.CutLeft(196)
	if colony.Has(game.Weather) {
		h.kit.Icon(name.CutLeft(stockIcon), h.skyIcon(), 2)
	}
	h.kit.Text(name.CutTop(18), words.ColonyName(colony), widget.Heading)
	h.calendar(name)
	for _, kind := range h.items() {
		h.stock(b.CutLeft(stockIcon+h.kit.Width(words.Goods(kind)+" +999", widget.Tiny)), kind)
	}
	h.boardButton(b.CutLeft(70), haulingBoard, "Hauling", "")
	b.CutLeft(3)
	h.boardButton(b.CutLeft(62), dutiesBoard, "Duties", "")
	b.CutLeft(3)
	miners := words.Count(len(colony.Workers()), "miner")
	h.boardButton(b.CutLeft(h.kit.Width(miners, widget.Body)+46), rosterBoard, miners, "icon-miner")
	return wantsMenu
}

// items returns the kinds of goods that this colony has a use for.
func (h *HUD) items() []world.Item {
	return slices.DeleteFunc(slices.Clone(world.Items[:]), func(kind world.Item) bool {
		return (kind == world.Provisions || kind == world.Meal) && !h.session.Colony.Has(game.Needs)
	})
}

func (h *HUD) stock(b widget.Box, kind world.Item) {
	work := h.session.Colony.Work()
	stored, loose := work.Total(kind, world.Stored), work.Total(kind, world.Loose)
	carried := work.Total(kind, world.Carried)
	h.kit.Hint(b, words.Capital(words.Goods(kind)), noKey,
		fmt.Sprintf("%d stored, %d lying loose, %d being carried and %d on building sites.", stored, loose, carried, work.Total(kind, world.OnSite)))
	h.kit.Icon(b.CutLeft(stockIcon), "icon-"+kind.String(), 2)
	h.kit.Text(b.CutTop(18), strconv.Itoa(stored), widget.Body)
	caption := words.Goods(kind)
	if more := loose + carried; more > 0 {
		caption += " +" + words.Short(more)
	}
	h.kit.Text(b, caption, widget.Tiny)
}

func (h *HUD) speeds(cut func(width int) widget.Box) {
	s := h.session
	help := fmt.Sprintf("[%s] is slower, and [%s] is faster.", h.keys(input.Slower), h.keys(input.Faster))
	for _, speed := range slices.Backward(play.Speeds[:]) {
		if h.kit.Button(cut(40), widget.Button{Label: fmt.Sprintf("%d×", speed), Name: "Speed", Help: help, On: !s.Paused && s.Speed == speed}) {
			s.Speed, s.Paused = speed, false
		}
	}
	if h.kit.Button(cut(36), widget.Button{Icon: "icon-pause", Name: "Pause", Key: input.Pause, Help: "You can give orders while paused.", On: s.Paused}) {
		s.Paused = !s.Paused
	}
	now := slices.Index(play.Speeds[:], s.Speed)
	if h.kit.In.Take(input.Slower) {
		s.Speed = play.Speeds[max(now-1, 0)]
	}
	if h.kit.In.Take(input.Faster) {
		s.Speed, s.Paused = play.Speeds[min(now+1, len(play.Speeds)-1)], false
	}
}
