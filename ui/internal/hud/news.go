package hud

import (
	"fmt"

	"wheal/ui/internal/widget"
	"wheal/ui/internal/words"
	"wheal/world"
)

// lastingNews stays among the alerts until it is clicked. Several of a kind share a line.
var lastingNews = [...]struct {
	kind            world.EventKind
	icon, one, many string
}{
	{world.Died, "icon-grave", "%s has died", "%s and %s have died"},
	{world.Left, "icon-miner", "%s has left, unpaid", "%s and %s have left, unpaid"},
}

// A tally is the events of one kind that the player has not yet looked at.
type tally struct {
	count  int
	latest world.Event
}

var passingNews = map[world.EventKind]string{
	world.DuesPaid: "The dues are paid", world.DuesMissed: "The dues could not be paid", world.CavedIn: "A roof has fallen in",
}

// Stepped must be called after each tick of the colony.
func (h *HUD) Stepped() {
	if h.pauseAfterTick {
		h.session.Paused, h.pauseAfterTick = true, false
	}
	for _, e := range h.session.Colony.Events() {
		for n, news := range lastingNews {
			if e.Kind == news.kind {
				h.tallies[n] = tally{h.tallies[n].count + 1, e}
			}
		}
		if news, ok := passingNews[e.Kind]; ok {
			h.announce(news)
		}
		if e.Kind == world.Found && !h.found[e.Tile.Ground] {
			h.found[e.Tile.Ground] = true
			h.announce("Found: " + e.Tile.String())
		}
	}
}

func (h *HUD) newsNotices() (notices []notice) {
	for n, t := range h.tallies {
		if t.count == 0 {
			continue
		}
		kind := lastingNews[n]
		news := fmt.Sprintf(kind.one, t.latest.What)
		if t.count > 1 {
			news = fmt.Sprintf(kind.many, t.latest.What, words.Count(t.count-1, "other"))
		}
		notices = append(notices, notice{news, kind.icon, "Click to go there, and to clear this.", widget.Chalk, func() {
			h.lookAt(world.Only(t.latest.At))
			h.tallies[n] = tally{}
		}})
	}
	return notices
}
