package hud

import (
	"wheal/ui/internal/overlay"
	"wheal/ui/internal/scene"
	"wheal/ui/internal/tool"
	"wheal/ui/internal/widget"
)

const helpLine = 22

type keyHelp struct{ keys, does string }

func generalKeys() []keyHelp {
	keys := []keyHelp{
		{"W A S D, arrows", "Pan"},
		{"Middle drag", "Pan"},
		{"Wheel, Q E", "Zoom"},
		{"Home", "Go to the depot"},
		{keyPause.String(), "Pause"},
		{keySlower.String() + "  " + keyFaster.String(), "Slower, faster"},
		{"1 to 9", "Priority"},
		{keySuspended.String(), "Draw suspended"},
		{"Shift", "Ladders in a block"},
		{keyUndo.String(), "Undo"},
		{"Right click, Esc", "Back out"},
		{"Ctrl+S", "Save"},
	}
	for _, button := range boardButtons[noBoard+1:] {
		keys = append(keys, keyHelp{button.Key.String(), button.Name})
	}
	for _, o := range overlay.All {
		keys = append(keys, keyHelp{o.Key.String(), o.Name})
	}
	return keys
}

func (h *HUD) help(free *widget.Box) {
	const generalWidth, toolsWidth, badgesWidth = 290, 170, 240
	general := generalKeys()
	var tools []keyHelp
	for _, t := range tool.Tools {
		tools = append(tools, keyHelp{t.Key.String(), t.Name})
	}
	b := h.openBoard(free, "Help", generalWidth+toolsWidth+badgesWidth, (1+max(len(general), len(tools)))*helpLine)
	h.keyColumn(b.CutLeft(generalWidth), "Controls", 130, general)
	h.keyColumn(b.CutLeft(toolsWidth), "Tools", 60, tools)

	h.kit.Text(b.CutTop(helpLine), "Badges on orders", widget.Note)
	for _, badge := range scene.Badges {
		line := b.CutTop(helpLine + 6)
		h.kit.Icon(line.CutLeft(20), badge.Sprite, 2)
		line.CutLeft(margin)
		h.kit.Text(line, badge.Meaning, widget.Body)
	}
	b.CutTop(margin)
	h.kit.Write(&b, widget.Note.Say("Rest the cursor on any order to read what it is waiting for."))
	if h.kit.Button(b.CutBottom(row), widget.Button{Label: "Show the first steps"}) {
		h.steps = firstSteps{}
		h.closeBoard()
	}
}

func (h *HUD) keyColumn(b widget.Box, title string, keyWidth int, keys []keyHelp) {
	h.kit.Text(b.CutTop(helpLine), title, widget.Note)
	for _, key := range keys {
		line := b.CutTop(helpLine)
		h.kit.Text(line.CutLeft(keyWidth), key.keys, widget.Body.In(widget.Brass))
		h.kit.Text(line, key.does, widget.Body)
	}
}

// legend explains the colours of the overlays that are on, at the foot of a column.
func (h *HUD) legend(column *widget.Box) {
	const line = 17
	lines := 0
	for n, o := range overlay.All {
		if h.Overlays[n] {
			lines += 1 + len(o.Legend)
		}
	}
	if lines == 0 {
		return
	}
	b := column.CutBottom(lines*line + 2*margin)
	h.kit.Panel(b)
	b = b.Inset(pad, margin)
	for n, o := range overlay.All {
		if !h.Overlays[n] {
			continue
		}
		h.kit.Text(b.CutTop(line), o.Name+"  ["+o.Key.String()+"]", widget.Body.In(widget.Brass))
		for _, entry := range o.Legend {
			item := b.CutTop(line)
			h.kit.Fill(item.CutLeft(10).Centred(10, 10), entry.Colour)
			item.CutLeft(6)
			h.kit.Text(item, entry.Meaning, widget.Note.In(widget.Chalk))
		}
	}
}
