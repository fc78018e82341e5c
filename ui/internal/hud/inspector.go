package hud

import (
	"fmt"
	"slices"
	"strconv"

	"wheal/assets"
	"wheal/game"
	"wheal/npc"
	"wheal/ui/internal/tool"
	"wheal/ui/internal/widget"
	"wheal/ui/internal/words"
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

func minerName(id int) string { return "Miner " + strconv.Itoa(id) }

// activity names a miner's job and the step of it that is running.
func activity(w *npc.Worker) string {
	switch doing := w.AppendDoing(nil); {
	case len(doing) == 0:
		return "Idle"
	case w.Job == nil:
		return words.Capital(doing[len(doing)-1])
	default:
		return words.Capital(w.Job.Work.String()) + ": " + doing[len(doing)-1]
	}
}

func (h *HUD) inspectMiner(column *widget.Box, w *npc.Worker) {
	const portrait, line, indent, leastLines = 56, 20, 14, 5 // a steady height, so the panel does not jump about
	doing := w.AppendDoing(nil)
	b := h.inspect(column, minerName(w.ID), portrait+(1+max(len(doing), leastLines))*line+margin)

	top := b.CutTop(portrait)
	frame := top.CutLeft(portrait)
	h.kit.Fill(frame, widget.Well)
	h.kit.Icon(frame, assets.MinerName("stand", w.ID), 2.6)
	top.CutLeft(margin)
	load, place := "Carrying nothing", widget.Note.Say("At "+w.At.String())
	if w.Load.Count > 0 {
		load = fmt.Sprintf("Carrying %d %s", w.Load.Count, w.Load.Kind)
	}
	if slices.Contains(h.session.Colony.Stranded(), w.ID) {
		place = widget.Note.In(widget.Alarm).Say("Stranded at " + w.At.String())
	}
	h.kit.Write(&top, widget.Body.Say(load), place)
	if done, total := w.Progress(); total > 0 {
		h.kit.Meter(top.CutTop(9), float64(done)/float64(total))
	}

	b.CutTop(margin)
	h.kit.Text(b.CutTop(line), "Behaviour tree", widget.Note)
	for depth, node := range doing {
		step, style := b.CutTop(line), widget.Body
		if depth > 0 {
			elbow := step.CutLeft(depth * indent)
			h.kit.Fill(widget.Box{X: elbow.X + elbow.W - 10, Y: elbow.Y, W: 1, H: line / 2}, widget.Muted)
			h.kit.Fill(widget.Box{X: elbow.X + elbow.W - 10, Y: elbow.Y + line/2, W: 7, H: 1}, widget.Muted)
		}
		if depth == len(doing)-1 {
			style = style.In(widget.Brass)
		}
		h.kit.Text(step, node, style)
	}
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
