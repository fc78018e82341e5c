package hud

import (
	"wheal/game"
	"wheal/ui/internal/tool"
	"wheal/ui/internal/widget"
	"wheal/workmgr"
	"wheal/world"
)

const sideInside = sideWidth - 2*pad

func (h *HUD) inspector(column *widget.Box) {
	colony, selected := h.session.Colony, h.hand.Selection
	switch w := colony.Worker(selected.Miner); {
	case h.hand.Proposal != nil:
		h.proposal(column, h.hand.Proposal)
	case w != nil:
		h.inspectMiner(column, w)
	case h.hand.Creature(selected.Creature) != nil:
		h.inspectCreature(column, h.hand.Creature(selected.Creature))
	case selected.OnTile && colony.Work().OrderAt(selected.Tile) != nil:
		h.inspectOrder(column, colony.Work().OrderAt(selected.Tile))
	case selected.OnTile && colony.Work().PileAt(selected.Tile) != nil:
		h.inspectStockpile(column, *colony.Work().PileAt(selected.Tile))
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

func (h *HUD) inspectOrder(column *widget.Box, order *workmgr.Order) {
	reason, at := widget.Note.In(widget.Chalk).Say(h.session.Colony.Work().Explain(order)), order.At
	b := h.inspect(column, h.orderTitle(order), h.kit.Height(sideInside, reason)+3*(row+4)+margin/2)
	give := func(verb game.Verb, priority int) {
		c := tool.Command(verb, world.Only(at))
		c.Priority = priority
		h.Report(h.session.Order(c))
	}
	// The controls come first, so that they stay put while the reason changes length.
	if priority := h.setting(&b, "Priority", order.Priority, workmgr.LeastPriority, workmgr.TopPriority); priority != order.Priority {
		give(game.Priority, priority)
	}
	hold, holdVerb := "Suspend", game.Suspend
	if order.Suspended {
		hold, holdVerb = "Resume", game.Resume
	}
	upper, lower := b.CutTop(row+4).Inset(0, 2), b.CutTop(row+4).Inset(0, 2)
	b.CutTop(margin)
	h.kit.Write(&b, reason)
	if h.kit.Button(upper.CutLeft(upper.W/2), widget.Button{Label: "Do this now", On: order.Urgent}) {
		give(game.Now, order.Priority)
	}
	if h.kit.Button(upper, widget.Button{Label: hold}) {
		give(holdVerb, order.Priority)
	}
	if h.kit.Button(lower.CutLeft(lower.W/2), widget.Button{Label: "Find a way in"}) {
		h.Report(h.hand.ProposeAccess(at))
	}
	if h.kit.Button(lower, widget.Button{Label: "Withdraw"}) {
		give(game.Cancel, order.Priority)
	}
}

// setting cuts a line with a caption and a stepper off b, and returns the stepper's value.
func (h *HUD) setting(b *widget.Box, caption string, value, least, most int) int {
	line := b.CutTop(row).Inset(0, 2)
	value = h.kit.Stepper(line.CutRight(110), value, least, most, "")
	h.kit.Text(line, caption, widget.Body)
	return value
}
