package scene

import (
	"slices"

	"wheal/game"
	"wheal/ui/internal/play"
	"wheal/workmgr"
	"wheal/world"
)

// foresight stands in for the colony's planner, which runs only with the clock, so that what is drawn
// during a pause gets its badges at once.
type foresight struct {
	tick, edits int
	overdue     bool                 // there have been edits since the last tick
	asked       map[world.Point]bool // since the last edit
	outlook     *play.Outlook
	stuck       map[world.Point]bool
}

// keepUp forgets what time has outdated, and takes in a forecast that is ready.
func (f *foresight) keepUp(s *play.Session) {
	if tick := s.Colony.Tick(); tick != f.tick {
		f.outlook.Drop()
		*f = foresight{tick: tick, edits: s.Edits()}
	} else if f.edits != s.Edits() { // the old badges stay until the answer comes, or they would blink
		f.outlook.Drop()
		f.edits, f.overdue, f.asked, f.outlook = s.Edits(), true, nil, nil
	}
	if forecast := f.outlook.Result(); forecast != nil {
		f.stuck, f.outlook = map[world.Point]bool{}, nil
		for _, at := range forecast.Stuck() {
			f.stuck[at] = true
		}
	}
}

// consider starts a forecast of the orders that cannot be done as things stand, unless it has been made.
func (f *foresight) consider(s *play.Session, doubtful []world.Point) {
	if !s.Paused || !f.overdue || f.outlook != nil || !slices.ContainsFunc(doubtful, func(at world.Point) bool { return !f.asked[at] }) {
		return
	}
	f.asked = map[world.Point]bool{}
	var drafts []workmgr.Draft
	for _, at := range doubtful {
		f.asked[at] = true
		if order := s.Colony.Work().OrderAt(at); order != nil && !order.Suspended {
			drafts = append(drafts, workmgr.Draft{At: at, Do: order.Do, Priority: order.Priority})
		}
	}
	f.outlook = play.Foresee(&game.Forecast{Forecast: s.Colony.Work().Forecast(drafts)})
}
