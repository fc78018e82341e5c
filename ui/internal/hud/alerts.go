package hud

import (
	"fmt"

	"wheal/ui/internal/tool"
	"wheal/ui/internal/widget"
	"wheal/ui/internal/words"
	"wheal/workmgr"
)

const mostAlerts = 5

// alerts shows one line for each stranded miner. A click goes there, and offers the rescue.
func (h *HUD) alerts(column *widget.Box) {
	stranded := h.session.Colony.Stranded()
	for n, id := range stranded[:min(len(stranded), mostAlerts)] {
		label := minerName(id) + " is stranded"
		if n == mostAlerts-1 && len(stranded) > mostAlerts {
			label = fmt.Sprintf("%d more are stranded", len(stranded)-n)
		}
		b := column.CutTop(row + 6)
		column.CutTop(margin / 2)
		h.kit.Panel(b)
		clicked := h.kit.Button(b, widget.Button{Label: label, Icon: "badge-unsafe", Help: "There is no way back to the depot. Click to go there and plan a rescue."})
		h.kit.Outline(b, widget.Alarm)
		if clicked {
			h.goTo(id)
			h.hand.ProposeRescue(id)
		}
	}
}

func (h *HUD) goTo(miner int) {
	if w := h.session.Colony.Worker(miner); w != nil {
		h.hand.Selection = tool.Selection{Miner: miner}
		h.camera.ZoomIn()
		h.camera.LookAt(w.Position().X.Float(), w.Position().Y.Float())
	}
}

// proposal asks whether to build what the access tool or a rescue has planned.
func (h *HUD) proposal(free widget.Box) {
	const width = 400
	p := h.hand.Proposal
	if p == nil {
		return
	}
	passages := h.describeProposal(p)
	b := free.CutBottom(headingHeight + h.kit.Height(width, passages...) + margin + row + 2*pad)
	b = b.Centred(width+2*pad, b.H)
	h.kit.Panel(b)
	b = b.Inset(pad, pad)
	declined := h.heading(&b, p.Title)
	h.kit.Write(&b, passages...)
	buttons := b.CutBottom(row)
	declined = h.kit.Button(buttons.CutRight(110), widget.Button{Label: "Not now"}) || declined
	buttons.CutRight(margin)
	if h.kit.Button(buttons, widget.Button{Label: "Build it", Key: keyConfirm, On: true, Disabled: len(p.Tiles) == 0}) {
		h.Report(h.hand.Accept())
	} else if declined {
		h.hand.Decline()
	}
}

func (h *HUD) describeProposal(p *tool.Proposal) []widget.Passage {
	plain, warning := widget.Note.In(widget.Chalk), widget.Note.In(widget.Alarm)
	switch {
	case !p.Ready():
		return []widget.Passage{widget.Note.Say("Surveying…")}
	case len(p.Tiles) == 0 && (len(p.Stuck) > 0 || p.Stranded > 0):
		return []widget.Passage{warning.Say("No way could be found.")}
	case len(p.Tiles) == 0:
		return []widget.Passage{plain.Say("Nothing needs adding: the orders that are drawn will do.")}
	}
	counts := map[workmgr.Task]int{}
	for _, task := range p.Tasks {
		counts[task]++
	}
	var parts []string
	for _, part := range taskWords {
		if n := counts[part.task]; n > 0 {
			parts = append(parts, words.Count(n, part.noun)+part.after)
		}
	}
	passages := []widget.Passage{plain.Say("Shown in green: " + words.List(parts) + "."), h.describeCost(p.Cost)}
	if len(p.Stuck) > 0 {
		passages = append(passages, warning.Say(words.Count(len(p.Stuck), "order")+" would still be stuck."))
	}
	return passages
}

var taskWords = [...]struct {
	task        workmgr.Task
	noun, after string
}{
	{workmgr.Ladder, "ladder", ""}, {workmgr.Platform, "platform", ""}, {workmgr.Wall, "wall", ""},
	{workmgr.Mine, "tile", " to dig"}, {workmgr.Dismantle, "tile", " to dismantle"},
}
