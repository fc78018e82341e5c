package game

import (
	"wheal/world/fixed"
	"wheal/world/sketch"
)

// A Schedule is the governor's plan for the coming ticks, if nobody comes or goes.
type Schedule struct {
	Agents   int
	Budget   int   // 0 for none
	Interval int   // the longest that anyone waits
	Due      []int // how many think on each tick, from the next
}

// eachTurn calls visit with the agents, workers first, who are due to think on each of the coming ticks.
func (c *Colony) eachTurn(ticks int, visit func(wait int, due []int)) {
	ids := make([]uint64, 0, len(c.Workers())+len(c.Creatures()))
	for _, w := range c.Workers() {
		ids = append(ids, uint64(w.ID))
	}
	for _, creature := range c.Creatures() {
		ids = append(ids, uint64(creature.ID))
	}
	var due []int
	for wait := range ticks {
		due, _ = c.facts.Governor.AppendDue(due[:0], int64(c.Tick()+wait), ids)
		visit(wait, due)
	}
}

// Schedule returns who is to think on the coming ticks. Each tick costs a pass over everyone.
func (c *Colony) Schedule(ticks int) Schedule {
	s := Schedule{Agents: len(c.Workers()) + len(c.Creatures()), Budget: max(c.facts.Governor.Budget, 0), Interval: max(c.facts.Governor.MaximumInterval, 1)}
	c.eachTurn(ticks, func(_ int, due []int) { s.Due = append(s.Due, len(due)) })
	return s
}

// SketchSchedule marks everyone in view with the ticks until the governor next lets him think.
func (c *Colony) SketchSchedule(pad *sketch.Pad) {
	if !pad.On() {
		return
	}
	next, later := pad.Ink(0x70f080, "Thinks on the next tick"), pad.Ink(0xffa040, "Waits so many ticks to think")
	workers, creatures := c.Workers(), c.Creatures()
	marked := make([]bool, len(workers)+len(creatures))
	c.eachTurn(max(c.facts.Governor.MaximumInterval, 1), func(wait int, due []int) {
		for _, i := range due {
			if marked[i] {
				continue
			}
			marked[i] = true
			var at fixed.Vec
			if i < len(workers) {
				at = workers[i].Position()
			} else if creature := creatures[i-len(workers)]; c.Seen(creature.At()) {
				at = creature.Position()
			} else {
				continue
			}
			switch at.Y -= fixed.One * 3 / 4; {
			case wait == 0:
				pad.Dot(at, next)
			case pad.Close():
				pad.Number(at, wait, later)
			default:
				pad.Dot(at, later)
			}
		}
	})
}
