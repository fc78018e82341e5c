package hud

import (
	"fmt"
	"slices"

	"wheal/game"
	"wheal/ui/internal/tool"
	"wheal/ui/internal/widget"
	"wheal/ui/internal/words"
	"wheal/workmgr"
	"wheal/world"
	"wheal/world/sketch"
)

const orderControlsHeight = row + 2*(tabHeight+2) + margin

func (h *HUD) orderControls(b *widget.Box, order *workmgr.Order) {
	at := order.At
	give := func(verb game.Verb, priority int) {
		c := tool.Command(verb, world.Only(at))
		c.Priority = priority
		h.Report(h.session.Order(c))
	}
	if priority := h.setting(b, "Priority", order.Priority, workmgr.LeastPriority, workmgr.TopPriority); priority != order.Priority {
		give(game.Priority, priority)
	}
	hold, holdVerb := "Suspend", game.Suspend
	if order.Suspended {
		hold, holdVerb = "Resume", game.Resume
	}
	upper, lower := b.CutTop(tabHeight+2).Inset(0, 1), b.CutTop(tabHeight+2).Inset(0, 1)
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

// awaited lists the first few of the places that an order is waiting on.
func (p *page) awaited(d *dossier) {
	const most = 3
	places := d.awaited
	if len(places) == 0 || len(d.candidates) > 0 && d.candidates[0].Holds { // the reason has named him
		return
	}
	p.caption("Waiting for, in pink on the map")
	for _, at := range places[:min(len(places), most)] {
		name := tileName(p.session.Colony, at)
		if order := p.session.Colony.Work().OrderAt(at); order != nil {
			name = p.orderTitle(order)
		}
		p.place(name, at)
	}
	if len(places) > most {
		p.say(widget.Note, fmt.Sprintf("and %d more", len(places)-most))
	}
}

var barWords = [...]string{
	workmgr.IsAway: "off work", workmgr.LacksMaterial: "nothing to bring", workmgr.HasNoRoom: "no room for it",
	workmgr.IsLockedOut: "locked out", workmgr.LacksDuty: "not his duty", workmgr.CannotReach: "cannot get at it",
}

// candidates is the table of the miners who have been weighed for a job, the likeliest first.
func (p *page) candidates(candidates []workmgr.Candidate) {
	if len(candidates) == 0 {
		return
	}
	colony := p.session.Colony
	if candidates[0].Bar == workmgr.CannotReach && !candidates[0].Holds { // they come last, so there are no others
		p.caption("Considered")
		p.say(widget.Note, "No miner can get to a safe place to do it from.")
		return
	}
	p.caption(fmt.Sprintf("Considered: the best %d of %d", len(candidates), len(colony.Workers())))
	if slices.ContainsFunc(candidates, func(c workmgr.Candidate) bool { return c.Bar == workmgr.Unbarred && !c.Holds }) {
		p.add(p.costHeadings)
	}
	for _, c := range candidates {
		w := colony.Worker(c.Worker)
		if w == nil {
			continue
		}
		switch goTo := func() { p.goTo(w.ID) }; {
		case c.Holds:
			p.link(w.Name, "has it", widget.Note.In(widget.Brass), goTo)
		case c.Bar != workmgr.Unbarred:
			p.link(w.Name, barWords[c.Bar], widget.Note, goTo)
		default:
			p.add(func(b widget.Box) {
				if p.pressed(b) {
					goTo()
				} else if p.kit.Hovered(b) {
					p.Overlays.Focus.Arrow(w.Position(), sketch.Centre(p.inspecting.subject.Tile), candidateInk)
				}
				p.kit.Text(b.CutLeft(b.W-4*figureColumn), w.Name, plain)
				p.figures(b, widget.Tiny.In(widget.Chalk), words.Figure(c.Duty), words.Figure(c.Busy), words.Figure(c.Walk), words.Figure(c.Cost))
			})
		}
	}
}

func (p *page) costHeadings(b widget.Box) {
	p.kit.Hint(b, "How jobs are matched", noKey, "The higher duty wins, and then the lower cost. That is the ticks until he is free and the "+
		"walk from there, with more for a slow hand. Hauling is weighted by how much lies about.")
	p.figures(b, widget.Tiny, "duty", "busy", "walk", "cost")
}

const figureColumn = 35

// figures sets columns against the right of a line.
func (p *page) figures(b widget.Box, style widget.Style, figures ...string) {
	b = b.CutRight(len(figures) * figureColumn)
	for _, figure := range figures {
		p.kit.Text(b.CutLeft(figureColumn), figure, style.Right())
	}
}
