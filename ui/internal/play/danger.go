package play

import "wheal/world"

// respite is how long after a pause on danger the next may come, so that one trouble stops play once.
const respite = 20 * world.TicksPerSecond

var dangers = map[world.EventKind]string{world.Creaked: "a roof is creaking", world.Struck: "a knocker has struck"}

// Danger says what paused the game. It is empty if the player did, or if it is running.
func (s *Session) Danger() string { return s.danger }

func (s *Session) watchForDanger() {
	if !s.PauseOnDanger || s.Colony.Tick() < s.calmUntil {
		return
	}
	for _, e := range s.Colony.Events() {
		if danger, ok := dangers[e.Kind]; ok {
			s.Paused, s.danger, s.calmUntil = true, danger, s.Colony.Tick()+respite
			s.Speed = Speeds[0]
		}
	}
}
