package game

import (
	"time"

	"wheal/world"
)

// watching is what an onlooker has asked to be shown. It is not saved, and no decision reads it.
// Each part is nil while it is off.
type watching struct {
	stopwatch *stopwatch
	traffic   *world.Sparse[footfall]
}

// A phase is one of the parts of a tick that are timed.
type phase int

const (
	commandsPhase phase = iota
	scriptPhase
	foremanPhase
	worldPhase
	workPhase
	actPhase
	commitPhase
	recordPhase
	phases
)

var phaseNames = [phases]string{"commands", "script", "foreman", "world", "plan, match", "think, steer", "commit", "record"}

// timedTicks is how many of the latest ticks are kept.
const timedTicks = 4 * world.TicksPerSecond

type stopwatch struct {
	last  time.Time
	laps  [timedTicks][phases]time.Duration
	ticks int
}

// A Timing is the wall time that one part of the tick has taken lately.
type Timing struct {
	Name        string
	Mean, Worst time.Duration
}

// WatchTime starts or stops the timing of ticks. While it is off the clock is never read.
func (c *Colony) WatchTime(on bool) {
	if !on {
		c.watching.stopwatch = nil
	} else if c.watching.stopwatch == nil {
		c.watching.stopwatch = &stopwatch{}
	}
}

// Timings returns the parts of the tick in their order, over the last 120 ticks at most. It returns
// nothing until a tick has been timed.
func (c *Colony) Timings() (timings []Timing) {
	s := c.watching.stopwatch
	if s == nil || s.ticks == 0 {
		return nil
	}
	laps := s.laps[:min(s.ticks, timedTicks)]
	for p, name := range phaseNames {
		t := Timing{Name: name}
		for _, lap := range laps {
			t.Mean, t.Worst = t.Mean+lap[p], max(t.Worst, lap[p])
		}
		t.Mean /= time.Duration(len(laps))
		timings = append(timings, t)
	}
	return timings
}

func (s *stopwatch) start() {
	if s != nil {
		s.last = time.Now()
	}
}

// lap ends a phase, and with the last of them the tick.
func (s *stopwatch) lap(p phase) {
	if s == nil {
		return
	}
	now := time.Now()
	s.laps[s.ticks%timedTicks][p], s.last = now.Sub(s.last), now
	if p == phases-1 {
		s.ticks++
	}
}
