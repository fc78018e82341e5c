package hud

import (
	"fmt"

	"wheal/bt/goap"
	"wheal/bt/utility"
	"wheal/ui/internal/widget"
	"wheal/ui/internal/words"
)

const textLine = 18

// A section is a part of the inspector.
type section struct {
	height int
	show   func(widget.Box)
}

// inspectSections shows as many sections as the column has room for.
func (h *HUD) inspectSections(column *widget.Box, title string, sections ...section) {
	height, fit := -margin, 0
	for ; fit < len(sections) && headingHeight+2*pad+height+margin+sections[fit].height <= column.H; fit++ {
		height += margin + sections[fit].height
	}
	b := h.inspect(column, title, height)
	for _, s := range sections[:fit] {
		s.show(b.CutTop(s.height))
		b.CutTop(margin)
	}
}

// treePath shows the running nodes of a behaviour tree, from the root down.
func (h *HUD) treePath(doing []string) section {
	const indent, leastLines = 12, 5 // a steady height, so the panel does not jump about
	return section{(1 + max(len(doing), leastLines)) * textLine, func(b widget.Box) {
		h.kit.Text(b.CutTop(textLine), "Behaviour tree", widget.Note)
		for depth, node := range doing {
			step, style := b.CutTop(textLine), widget.Body
			if depth > 0 {
				elbow := step.CutLeft(depth * indent)
				h.kit.Fill(widget.Box{X: elbow.X + elbow.W - 9, Y: elbow.Y, W: 1, H: textLine / 2}, widget.Muted)
				h.kit.Fill(widget.Box{X: elbow.X + elbow.W - 9, Y: elbow.Y + textLine/2, W: 6, H: 1}, widget.Muted)
			}
			if depth == len(doing)-1 {
				style = style.In(widget.Brass)
			}
			h.kit.Text(step, node, style)
		}
	}}
}

func (h *HUD) foodPlan(plan goap.Report) section {
	passages := []widget.Passage{widget.Note.Say("Plan for food")}
	for n, step := range plan.Steps {
		style := widget.Note.In(widget.Chalk)
		if n < plan.Done {
			style = widget.Note
		} else if n == plan.Done {
			style = style.In(widget.Brass)
		}
		passages = append(passages, style.Say(fmt.Sprintf("%d. %s", n+1, step)))
	}
	passages = append(passages, widget.Note.In(widget.Alarm).Say(words.Capital(plan.Why)))
	return section{h.kit.Height(sideInside, passages...), func(b widget.Box) { h.kit.Write(&b, passages...) }}
}

// pastimes shows how each way of passing the time scored, or what ruled it out.
func (h *HUD) pastimes(scores []utility.Score) section {
	return section{(1 + len(scores)) * textLine, func(b widget.Box) {
		h.kit.Text(b.CutTop(textLine), "Pastimes, as last scored", widget.Note)
		for _, score := range scores {
			line, colour := b.CutTop(textLine), widget.Muted
			if score.Chosen {
				colour = widget.Brass
			}
			h.kit.Text(line.CutLeft(portrait+2*margin), score.Option, widget.Note.In(colour))
			if score.VetoedBy != "" {
				h.kit.Text(line, "no: "+score.VetoedBy, widget.Tiny)
				continue
			}
			h.kit.Text(line.CutRight(40).Inset(2, 0), fmt.Sprintf("%.2f", score.Value.Float()), widget.Tiny)
			line.CutRight(2)
			h.kit.Meter(line.Centred(line.W, 9), score.Value.Float(), colour)
		}
	}}
}
