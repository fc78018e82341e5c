package hud

import (
	"fmt"

	"wheal/game"
	"wheal/ui/internal/play"
	"wheal/ui/internal/widget"
	"wheal/ui/internal/words"
)

type partOfDay struct {
	from       float64
	name, icon string
}

var partsOfDay = [...]partOfDay{
	{play.Morning, "morning", "icon-sun"},
	{play.Afternoon, "afternoon", "icon-sun"},
	{play.Evening, "evening", "icon-low-sun"},
	{play.Night, "night", "icon-moon"},
	{play.Dawn, "dawn", "icon-low-sun"},
}

func partOfDayAt(tick int) (now partOfDay) {
	_, passed := play.Day(tick)
	for _, part := range partsOfDay {
		if part.from <= passed {
			now = part
		}
	}
	return now
}

func (h *HUD) skyIcon() string {
	if h.session.Colony.Raining() {
		return "icon-rain"
	}
	return partOfDayAt(h.session.Colony.Tick()).icon
}

// calendar gives the day and the weather or, in a colony that has none, the time played.
func (h *HUD) calendar(b widget.Box) {
	colony := h.session.Colony
	played := words.Clock(colony.Tick())
	if !colony.Has(game.Weather) {
		h.kit.Text(b, played, widget.Tiny)
		return
	}
	day, _ := play.Day(colony.Tick())
	weather := "fair"
	if colony.Raining() {
		weather = "raining"
	}
	h.kit.Text(b, fmt.Sprintf("Day %d, %s, %s", day, partOfDayAt(colony.Tick()).name, weather), widget.Tiny)
	h.kit.Hint(b, played+" played", noKey, "")
}
