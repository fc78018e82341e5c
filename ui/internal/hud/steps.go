package hud

import (
	"fmt"

	"wheal/game"
	"wheal/ui/internal/tool"
	"wheal/ui/internal/widget"
	"wheal/workmgr"
	"wheal/world"
)

// firstSteps leads a newcomer to the first ore and the first lamp, one sentence at a time.
type firstSteps struct {
	next   int
	hidden bool
}

var steps = [...]struct {
	text string // with a place for the tool's key
	tool tool.Kind
	done func(*HUD) bool
}{
	{"Sink a shaft. Take Ladder [%s] and drag from the grass straight down into the rock.", tool.Ladder, sees(workmgr.Ladder)},
	{"Drive a level. Take Mine [%s] and drag sideways from the shaft.", tool.Mine, sees(workmgr.Mine)},
	{"The blue-green crystals are tin. Drag Access [%s] over some, and the way to them is planned for you.", tool.Access, hasOre},
	{"Knockers hunt in the deep dark, and only lamplight stops them. Take Lamp [%s] and click in your level.", tool.Lamp, sees(workmgr.Lamp)},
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
	return work.Total(world.Ore, world.Loose)+work.Total(world.Ore, world.Carried)+work.Total(world.Ore, world.Stored) > 0
}

func (h *HUD) showFirstSteps(column *widget.Box) {
	count := len(steps)
	if !h.session.Colony.Has(game.Creatures) {
		count--
	}
	if h.steps.hidden || h.steps.next == count {
		return
	}
	step := steps[h.steps.next]
	passages := []widget.Passage{
		widget.Body.Say(fmt.Sprintf(step.text, h.keys(tool.Tools[step.tool].Key))),
		widget.Note.Say(fmt.Sprintf("%s pan, the wheel zooms, and %s lists the keys.", h.panKeys(), h.keys(boardButtons[helpBoard].Key))),
	}
	height := headingHeight + h.kit.Height(sideInside, passages...) - 4
	if height+2*pad > column.H { // alerts come first
		return
	}
	b := h.stack(column, height)
	h.steps.hidden = h.heading(&b, fmt.Sprintf("First steps, %d of %d", h.steps.next+1, count))
	h.kit.Write(&b, passages...)
	if h.camera.Scale() >= 1 && step.done(h) { // from afar, too many orders may be in view to search
		h.steps.next++
	}
}
