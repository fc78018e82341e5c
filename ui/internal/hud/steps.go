package hud

import (
	"fmt"
	"slices"

	"wheal/game"
	"wheal/ui/internal/input"
	"wheal/ui/internal/tool"
	"wheal/ui/internal/widget"
	"wheal/workmgr"
	"wheal/world"
)

// firstSteps leads a newcomer through the opening, one sentence at a time.
type firstSteps struct {
	next   int
	hidden bool
}

type step struct {
	text string // with a place for the key
	key  input.Chord
	done func(*HUD) bool
}

func (h *HUD) stepsToTake() []step {
	key := func(kind tool.Kind) input.Chord { return tool.Tools[kind].Key }
	steps := []step{
		{"Sink a shaft. Take Ladder [%s] and drag from the grass straight down into the rock.", key(tool.Ladder), sees(workmgr.Ladder)},
		{"Drive a level. Take Mine [%s] and drag sideways from the shaft.", key(tool.Mine), sees(workmgr.Mine)},
		{"Tin shows as blue-green crystals. Dig until you see some, then drag Access [%s] over it to have the way planned.", key(tool.Access), hasOre},
	}
	if h.session.Colony.Has(game.Creatures) {
		steps = append(steps, step{"Knockers hunt in the deep dark, and only lamplight stops them. Take Lamp [%s] and click in your level.", key(tool.Lamp), sees(workmgr.Lamp)})
	}
	if h.session.Colony.Has(game.Economy) {
		steps = append(steps,
			step{"Ore is worth more crushed. Open Works, take Stamps (the %s key) and click just above the grass.", key(tool.Stamps), sees(workmgr.Stamps)},
			step{"It is worth more again as metal. Put a Smelter (the %s key) beside the stamps.", key(tool.Smelter), sees(workmgr.Smelter)},
			step{"Open the Office [%s] and sell your tin. Keep enough cash for the dues.", boardButtons[officeBoard].Key, hasSold},
		)
	}
	return steps
}

func hasSold(h *HUD) bool {
	return slices.ContainsFunc(world.Items[:], func(kind world.Item) bool { return h.session.Colony.Sold(kind) > 0 })
}

func sees(task workmgr.Task) func(*HUD) bool {
	return func(h *HUD) bool {
		for order := range h.session.Colony.Work().OrdersIn(h.camera.Visible()) {
			if order.Do == task {
				return true
			}
		}
		return false
	}
}

func hasOre(h *HUD) bool {
	work := h.session.Colony.Work()
	return work.Total(world.Ore, world.Loose)+h.census.carried[world.Ore]+work.Total(world.Ore, world.Stored) > 0
}

func (h *HUD) showFirstSteps(column *widget.Box) {
	steps := h.stepsToTake()
	if h.steps.hidden || h.steps.next == len(steps) {
		return
	}
	step := steps[h.steps.next]
	passages := []widget.Passage{
		widget.Body.Say(fmt.Sprintf(step.text, h.keys(step.key))),
		widget.Note.Say(fmt.Sprintf("%s pan, the wheel zooms, and %s lists the keys.", h.panKeys(), h.keys(boardButtons[helpBoard].Key))),
	}
	height := headingHeight + h.kit.Height(sideInside, passages...) - 4
	if height+2*pad > column.H { // alerts come first
		return
	}
	b := h.stack(column, height)
	h.steps.hidden = h.heading(&b, fmt.Sprintf("First steps, %d of %d", h.steps.next+1, len(steps)))
	h.kit.Write(&b, passages...)
	if h.camera.Scale() >= 1 && step.done(h) { // from afar, too many orders may be in view to search
		h.steps.next++
	}
}
