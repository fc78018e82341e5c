package hud

import (
	"fmt"
	"slices"

	"wheal/ui/internal/office"
	"wheal/ui/internal/widget"
	"wheal/world"
)

// firstSteps leads a newcomer through the opening, one sentence at a time.
type firstSteps struct {
	taken    []bool // in whatever order
	hidden   bool
	reread   bool        // the player turns the pages, since much may be done already
	lode     *world.Rect // the first that was known
	pointing bool        // at it
}

// Marks returns the places that the guide points out.
func (h *HUD) Marks() []world.Rect {
	if h.steps.pointing && !h.steps.hidden {
		return []world.Rect{*h.steps.lode}
	}
	return office.Marks(h.session.Colony)
}

// guide shows what the colony's script has to say or, if it has none, the first steps.
func (h *HUD) guide(column *widget.Box) {
	if !office.Scripted(h.session.Colony) {
		h.showFirstSteps(column)
	} else if place, asked := h.office.Script(column); asked {
		h.lookAt(place)
	}
}

// nextStep returns the first of the steps that is not taken, or -1.
func (h *HUD) nextStep(steps []step) int {
	s := &h.steps
	if len(s.taken) != len(steps) {
		s.taken = make([]bool, len(steps))
	}
	for n, step := range steps {
		s.taken[n] = s.taken[n] || !s.reread && step.done != nil && step.done(h)
	}
	return slices.Index(s.taken, false)
}

func (h *HUD) showFirstSteps(column *widget.Box) {
	const buttonWidth, buttonHeight = 84, 24
	if h.steps.hidden {
		return
	}
	steps := h.stepsToTake()
	n := h.nextStep(steps)
	if h.steps.hidden = n < 0; h.steps.hidden {
		return
	}
	h.steps.pointing = steps[n].showsLode && h.steps.lode != nil
	passages := []widget.Passage{widget.Body.Say(steps[n].text)}
	if n == 0 {
		passages = append(passages, widget.Note.Say(fmt.Sprintf("%s pan, the wheel zooms, and %s lists the keys.", h.panKeys(), h.keys(boardButtons[helpBoard].Key))))
	}
	height := headingHeight + h.kit.Height(sideInside, passages...) + buttonHeight
	if height+2*pad > column.H { // alerts come first
		return
	}
	b := h.stack(column, height)
	h.steps.hidden = h.heading(&b, fmt.Sprintf("First steps, %d of %d", n+1, len(steps)))
	h.kit.Write(&b, passages...)
	onward := widget.Button{Label: "Next"}
	if n == len(steps)-1 {
		onward.Label = "Done"
	}
	h.steps.taken[n] = h.kit.Button(b.CutRight(buttonWidth), onward)
	if h.steps.pointing && h.kit.Button(b.CutLeft(buttonWidth), widget.Button{Label: "Show me"}) {
		h.lookAt(*h.steps.lode)
	}
}
