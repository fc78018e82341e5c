package hud

import (
	"fmt"

	"wheal/game"
	"wheal/ui/internal/input"
	"wheal/ui/internal/office"
	"wheal/ui/internal/overlay"
	"wheal/ui/internal/scene"
	"wheal/ui/internal/tool"
	"wheal/ui/internal/widget"
)

const helpLine = 20

type keyHelp struct{ keys, does string }

var systemAdvice = [...]struct {
	system game.System
	text   string
}{
	{game.Needs, "Miners feed and rest themselves. A canteen and bunks near the work save them the walk."},
	{game.Weather, "Rain drives them under cover, and then they go back to what they were doing."},
	{game.Creatures, "Knockers hunt in the deep dark. A lamp keeps them off, and a candle does not."},
	{game.Hazards, fmt.Sprintf("A chamber three or more high needs a prop under its roof every %d tiles.", game.WidestSpan)},
}

func (h *HUD) generalKeys() []keyHelp {
	keys := []keyHelp{
		{h.panKeys(), "Pan"},
		{"Arrows, middle drag", "Pan too"},
		{"Wheel, " + h.keys(input.ZoomOut, input.ZoomIn), "Zoom"},
		{h.keys(input.Home), "Go to the depot"},
		{h.keys(input.Pause), "Pause"},
		{h.keys(input.Slower, input.Faster), "Slower, faster"},
		{"1 to 9", "Priority"},
		{h.keys(input.DrawSuspended), "Draw suspended"},
		{"Shift", "Ladders in a block"},
		{h.keys(input.Undo), "Undo"},
		{h.keys(input.Foreman), "Foreman"},
		{h.keys(input.Rewind), "Rewind"},
		{"Right click, Esc", "Back out"},
		{h.keys(input.Save), "Save"},
		{h.keys(input.Menu), "Menu"},
	}
	if h.session.Colony.Has(game.Hazards) {
		keys = append(keys, keyHelp{h.keys(input.Bell), "Ring the bell"})
	}
	for n, button := range boardButtons[noBoard+1:] {
		if which := board(n + 1); h.session.Colony.Has(game.Economy) || which != officeBoard && which != ledgerBoard {
			keys = append(keys, keyHelp{h.keys(button.Key), button.Name})
		}
	}
	return keys
}

// lookingKeys are those of the overlays and of the inspector.
func (h *HUD) lookingKeys() []keyHelp {
	keys := []keyHelp{{h.keys(input.Overlays), "Overlays"}}
	for _, o := range overlay.All {
		keys = append(keys, keyHelp{h.keys(o.Key), o.Name})
	}
	return append(keys, keyHelp{h.keys(input.PauseOne), "Pause this one"}, keyHelp{h.keys(input.StepOne), "Step"}, keyHelp{h.keys(input.Follow), "Follow"})
}

func (h *HUD) help(free *widget.Box) {
	const generalWidth, toolsWidth, lookingWidth, badgesWidth = 300, 170, 190, 320
	general := h.generalKeys()
	var tools []keyHelp
	for _, t := range tool.Tools {
		if t.Suits(h.session.Colony) {
			tools = append(tools, keyHelp{h.keys(t.Key), t.Name})
		}
	}
	const rows = 22
	b := h.openBoard(free, "Help", generalWidth+2*toolsWidth+lookingWidth+badgesWidth, (1+rows)*helpLine)
	h.keyColumn(b.CutLeft(generalWidth), "Controls", 150, general)
	half := (len(tools) + 1) / 2
	h.keyColumn(b.CutLeft(toolsWidth), "Tools", 66, tools[:half])
	h.keyColumn(b.CutLeft(toolsWidth), "", 66, tools[half:])
	h.keyColumn(b.CutLeft(lookingWidth), "Looking into things", 66, h.lookingKeys())

	h.kit.Text(b.CutTop(helpLine), "Badges on orders", widget.Note)
	for _, badge := range scene.Badges {
		line := b.CutTop(helpLine + 2)
		h.kit.Icon(line.CutLeft(20), badge.Sprite, 2)
		line.CutLeft(margin)
		h.kit.Text(line, badge.Meaning, widget.Body)
	}
	b.CutTop(margin)
	h.kit.Write(&b, widget.Note.Say("Rest the cursor on an order to read why it waits."))
	b.CutTop(margin)
	h.kit.Write(&b, widget.Note.In(widget.Brass).Say(h.aim()))
	for _, advice := range systemAdvice {
		if h.session.Colony.Has(advice.system) {
			h.kit.Write(&b, widget.Note.In(widget.Chalk).Say(advice.text))
		}
	}
	if !office.Scripted(h.session.Colony) && h.kit.Button(b.CutBottom(row), widget.Button{Label: "Show the first steps"}) {
		h.steps = firstSteps{reread: true}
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
