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

// calendar gives the day and the weather or, where days do not matter, the time played.
func (h *HUD) calendar(b widget.Box) {
	colony := h.session.Colony
	played := words.Clock(colony.Tick())
	day, _ := play.Day(colony.Tick())
	date := played
	switch {
	case colony.Raining():
		date = fmt.Sprintf("Day %d, %s, raining", day, partOfDayAt(colony.Tick()).name)
	case colony.Has(game.Weather):
		date = fmt.Sprintf("Day %d, %s, fair", day, partOfDayAt(colony.Tick()).name)
	case colony.Has(game.Economy):
		date = fmt.Sprintf("Day %d", day)
	}
	h.kit.Text(b, date, widget.Tiny)
	h.kit.Hint(b, played+" played", noKey, "")
}
