package hud

import (
	"fmt"
	"image/color"

	"wheal/ui/internal/tool"
	"wheal/ui/internal/widget"
	"wheal/ui/internal/words"
	"wheal/world"
)

// obituaries are the deaths that the player has not yet looked at.
type obituaries struct {
	count  int
	latest world.Event
}

// Stepped must be called after each tick of the colony.
func (h *HUD) Stepped() {
	for _, e := range h.session.Colony.Events() {
		if e.Kind == world.Died {
			h.deaths = obituaries{h.deaths.count + 1, e}
		}
	}
}

// alerts has one line for each kind of trouble. Each click goes to the next miner who is in it.
func (h *HUD) alerts(column *widget.Box) {
	colony := h.session.Colony
	if h.deaths.count > 0 {
		news := h.deaths.latest.What + " has died"
		if h.deaths.count > 1 {
			news = fmt.Sprintf("%s and %s have died", h.deaths.latest.What, words.Count(h.deaths.count-1, "other"))
		}
		if h.alert(column, news, "icon-grave", "Click to go there, and to clear this.", widget.Chalk) {
			h.lookAt(h.deaths.latest.At)
			h.deaths = obituaries{}
		}
	}
	for _, t := range troubles {
		ids := t.who(colony)
		if len(ids) == 0 {
			continue
		}
		news := colony.Worker(ids[0]).Name + " is " + t.state
		if len(ids) > 1 {
			news = fmt.Sprintf("%d miners are %s", len(ids), t.state)
		}
		if h.alert(column, news, t.icon, t.help+" Click to go there.", widget.Alarm) {
			id := after(ids, h.hand.Selection.Miner)
			h.goTo(id)
			if t.remedy != nil {
				t.remedy(h.hand, id)
			}
		}
	}
	if tooFewBunks(colony) && h.alert(column, "Too few bunks", "icon-bunk", "Miners rest poorly on the ground. Click to take the Bunk tool.", widget.Brass) {
		h.hand.Pick(tool.Bunk)
	}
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

func (h *HUD) alert(column *widget.Box, news, icon, help string, edge color.RGBA) (clicked bool) {
	const iconWidth, rim = 40, 8
	text := widget.Body.Say(news)
	height := h.kit.Height(column.W-iconWidth-rim, text)
	b := column.CutTop(height + 2*rim - 3)
	column.CutTop(margin / 2)
	h.kit.Panel(b)
	clicked = h.kit.Button(b, widget.Button{Name: news, Help: help})
	h.kit.Outline(b, edge)
	h.kit.Icon(b.CutLeft(iconWidth), icon, 2)
	b.CutRight(rim)
	b.CutTop(rim)
	h.kit.Write(&b, text)
	return clicked
}

func (h *HUD) goTo(miner int) {
	if w := h.session.Colony.Worker(miner); w != nil {
		h.hand.Selection = tool.Selection{Miner: miner}
		h.lookAt(w.At)
	}
}

func (h *HUD) lookAt(at world.Point) {
	h.camera.ZoomIn()
	h.camera.LookAt(float64(at.X)+0.5, float64(at.Y)+0.5)
}
