package hud

import (
	"fmt"

	"wheal/ui/internal/tool"
	"wheal/ui/internal/widget"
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
