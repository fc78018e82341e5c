package hud

import (
	"strings"

	"wheal/bt"
	"wheal/game"
	"wheal/ui/internal/input"
	"wheal/ui/internal/widget"
)

const portrait = 56

// A character is a miner or a creature, as the inspector needs it for one frame.
type character struct {
	name, sprite string
	bt.Inspection
	pause, unpause, step game.Command
	summary              func(widget.Box)
	now, mind            func(*page) // the parts of those tabs that are its kind's own
}

const (
	nowTab = iota
	treeTab
	mindTab
	decisionsTab
)

var characterTabs = []widget.Button{
	nowTab:       {Label: "Now", Help: "What is being done, and why."},
	treeTab:      {Label: "Tree", Help: "The whole behaviour tree. Click a branch to fold or unfold it."},
	mindTab:      {Label: "Mind", Help: "The blackboard, scores and plans."},
	decisionsTab: {Label: "Log", Help: "The latest decisions, newest first."},
}

func (h *HUD) inspectCharacter(column *widget.Box, c character) {
	p := h.newPage(*column)
	switch h.characterTab {
	case nowTab:
		c.now(p)
	case treeTab:
		p.tree(c.Nodes)
	case mindTab:
		p.blackboard(c.Notes)
		c.mind(p)
	case decisionsTab:
		p.decisions(c.Decisions)
	}
	h.inspectPage(column, c.name, portrait+margin+2*tabHeight+margin/2+margin, func(b *widget.Box) {
		top := b.CutTop(portrait)
		frame := top.CutLeft(portrait)
		h.kit.Fill(frame, widget.Well)
		h.kit.Icon(frame, c.sprite, 2.6)
		top.CutLeft(margin)
		c.summary(top)
		b.CutTop(margin)
		h.characterControls(b.CutTop(tabHeight), c)
		b.CutTop(margin / 2)
		h.tabs(b, &h.characterTab, characterTabs...)
	}, p)
}

func (h *HUD) characterControls(line widget.Box, c character) {
	pause := widget.Button{Label: "Pause", Name: "Pause this one", Key: input.PauseOne, Help: "Everyone else goes on.", On: c.Paused}
	if h.kit.Button(line.CutLeft(line.W/3), pause) {
		if c.Paused {
			h.Report(h.session.Do(c.unpause))
		} else {
			h.Report(h.session.Do(c.pause))
		}
	}
	help := "Pause this one, and give it one tick. If the game is paused, that runs for one tick too."
	if h.kit.Button(line.CutLeft(line.W/2), widget.Button{Label: "Step", Key: input.StepOne, Help: help}) {
		h.step(c)
	}
	follow := &h.inspecting.follow
	if h.kit.Button(line, widget.Button{Label: "Follow", Key: input.Follow, Help: "Keep the camera on this one, until you pan away.", On: follow.on}) {
		*follow = following{on: !follow.on}
	}
}

func (h *HUD) step(c character) {
	commands := []game.Command{c.pause, c.step}
	if c.Paused {
		commands = commands[1:]
	}
	err := h.session.Do(commands...)
	if h.Report(err); err == nil && h.session.Paused {
		h.session.Paused, h.pauseAfterTick = false, true
	}
}

// runningPath names the running nodes of a behaviour tree, from the root down.
func (p *page) runningPath(doing []string) {
	p.caption("Behaviour tree")
	p.say(plain, strings.Join(doing, " › "))
}
