package hud

import (
	"fmt"
	"image/color"
	"slices"

	"wheal/ui/internal/tool"
	"wheal/ui/internal/widget"
	"wheal/world"
)

// A notice is one of the alerts.
type notice struct {
	news, icon, help string
	edge             color.RGBA
	clicked          func()
}

// alerts shows the most pressing notices, in no more than half of the column.
func (h *HUD) alerts(column *widget.Box) {
	floor := column.H / 2
	for _, n := range slices.Concat(h.dangerNotices(), h.newsNotices(), h.troubleNotices(), h.leaseNotices(), h.idleNotices(), h.bunkNotices()) {
		if column.H > floor {
			h.alert(column, n)
		}
	}
}

// troubleNotices has one for each kind of trouble. Each click goes to the next miner who is in it.
func (h *HUD) troubleNotices() (notices []notice) {
	colony := h.session.Colony
	for n, t := range troubles {
		ids := h.census.troubled[n]
		if len(ids) == 0 || colony.Worker(ids[0]) == nil {
			continue
		}
		news := colony.Worker(ids[0]).Name + " is " + t.state
		if len(ids) > 1 {
			news = fmt.Sprintf("%d miners are %s", len(ids), t.state)
		}
		notices = append(notices, notice{news, t.icon, t.help + " Click to go there.", widget.Alarm, func() {
			id := after(ids, h.hand.Selection.Miner)
			h.goTo(id)
			if t.remedy != nil {
				t.remedy(h.hand, id)
			}
		}})
	}
	return notices
}

func (h *HUD) bunkNotices() []notice {
	if !h.census.tooFewBunks {
		return nil
	}
	help := "Miners rest poorly on the ground. Click to take the Bunk tool."
	return []notice{{"Too few bunks", "icon-bunk", help, widget.Brass, func() { h.hand.Pick(tool.Bunk) }}}
}

// after returns the least of some ids that is greater than one, or else the first.
func after(ids []int, last int) int {
	for _, id := range ids {
		if id > last {
			return id
		}
	}
	return ids[0]
}

func (h *HUD) alert(column *widget.Box, n notice) {
	const iconWidth, rim = 40, 8
	text := widget.Body.Say(n.news)
	height := h.kit.Height(column.W-iconWidth-rim, text)
	b := column.CutTop(height + 2*rim - 3)
	column.CutTop(margin / 2)
	h.kit.Panel(b)
	if h.kit.Button(b, widget.Button{Name: n.news, Help: n.help}) {
		n.clicked()
	}
	h.kit.Outline(b, n.edge)
	h.kit.Icon(b.CutLeft(iconWidth), n.icon, 2)
	b.CutRight(rim)
	b.CutTop(rim)
	h.kit.Write(&b, text)
}

func (h *HUD) goTo(miner int) {
	if w := h.session.Colony.Worker(miner); w != nil {
		h.hand.Selection = tool.Selection{Miner: miner}
		h.lookAt(world.Only(w.At))
	}
}

func (h *HUD) lookAt(place world.Rect) {
	h.camera.ZoomIn()
	h.camera.LookAt(float64(place.Min.X+place.Max.X+1)/2, float64(place.Min.Y+place.Max.Y+1)/2)
}
