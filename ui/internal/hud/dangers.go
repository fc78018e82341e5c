package hud

import (
	"fmt"
	"slices"

	"wheal/game"
	"wheal/ui/internal/input"
	"wheal/ui/internal/tool"
	"wheal/ui/internal/widget"
	"wheal/world"
)

func (h *HUD) bellButton(b widget.Box) {
	help := "Calls everyone up to the surface, until you silence it."
	if h.kit.Button(b, widget.Button{Icon: "icon-bell", Name: "Bell", Key: input.Bell, Help: help, On: h.session.Colony.BellRinging()}) {
		h.swingBell()
	}
}

func (h *HUD) swingBell() {
	verb := game.Bell
	if h.session.Colony.BellRinging() {
		verb = game.Silence
	}
	h.Report(h.session.Do(game.NewCommand(verb)))
}

func (h *HUD) dangerNotices() (notices []notice) {
	colony := h.session.Colony
	if creaks := colony.Creaks(); len(creaks) > 0 {
		first := slices.MinFunc(creaks, func(a, b game.Creak) int { return a.FallsAt - b.FallsAt })
		news := fmt.Sprintf("A roof will fall in %d s", (first.FallsAt-colony.Tick())/world.TicksPerSecond+1)
		if len(creaks) > 1 {
			news += fmt.Sprintf(", and %d more after it", len(creaks)-1)
		}
		notices = append(notices, notice{news, "icon-cave-in", "Prop it, or keep everyone out. Click to go there with a prop.", widget.Alarm, func() {
			h.lookAt(first.Span)
			h.hand.Pick(tool.Prop)
		}})
	}
	if colony.BellRinging() {
		notices = append(notices, notice{"The bell is ringing", "icon-bell", "Work has stopped. Click to silence it.", widget.Brass, h.swingBell})
	}
	return notices
}
