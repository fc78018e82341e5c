package hud

import (
	"fmt"
	"slices"
	"time"

	"wheal/game"
	"wheal/ui/internal/overlay"
	"wheal/ui/internal/widget"
	"wheal/ui/internal/words"
	"wheal/world"
)

const (
	scheduledTicks = 8
	tickAllowance  = time.Second / world.TicksPerSecond
)

func milliseconds(d time.Duration) string { return fmt.Sprintf("%.2f", d.Seconds()*1000) }

// timings is the panel of the time overlay, at the foot of a column.
func (h *HUD) timings(column *widget.Box) {
	if !h.Overlays.On[overlay.Time] {
		h.schedule = game.Schedule{}
		return
	}
	if h.schedule.Due == nil || h.census.fresh {
		h.schedule = h.session.Colony.Schedule(scheduledTicks)
	}
	p := h.newPage(*column)
	p.timePerSystem(h.session.Colony.Timings())
	p.governor(h.schedule)
	b := column.CutBottom(p.heightIn(column.H-2*margin) + 2*margin)
	column.CutBottom(margin)
	h.kit.Panel(b)
	p.show(b.Inset(pad, margin), &h.timingsList)
}

func (p *page) timePerSystem(timings []game.Timing) {
	p.caption("Milliseconds a tick: mean, worst")
	if len(timings) == 0 {
		p.say(widget.Note, "Let the game run to time it.")
		return
	}
	var total time.Duration
	for _, t := range timings {
		total += t.Mean
	}
	for _, t := range timings {
		p.add(func(b widget.Box) {
			p.kit.Text(b.CutLeft(84), t.Name, plain)
			p.kit.Meter(b.CutLeft(b.W-88).Inset(0, 4), float64(t.Mean)/float64(max(total, 1)), widget.Brass)
			p.kit.Text(b.CutLeft(42), milliseconds(t.Mean), widget.Tiny.In(widget.Chalk).Right())
			p.kit.Text(b, milliseconds(t.Worst), widget.Tiny.Right())
		})
	}
	style := plain
	if total > tickAllowance {
		style = style.In(widget.Alarm)
	}
	p.pair("The whole tick", fmt.Sprintf("%s of %d at 1×", milliseconds(total), tickAllowance.Milliseconds()), style)
}

func (p *page) governor(s game.Schedule) {
	p.caption("Governor: who thinks on the next ticks")
	p.add(func(b widget.Box) {
		for n, due := range s.Due {
			cell, colour := b.CutLeft(b.W/(len(s.Due)-n)).Inset(1, 1), widget.Brass
			if s.Budget > 0 && due > s.Budget {
				colour = widget.Alarm
			}
			p.kit.Meter(cell.CutBottom(5), float64(due)/float64(max(s.Agents, 1)), colour)
			p.kit.Text(cell, words.Figure(due), widget.Tiny.In(widget.Chalk).Centre())
		}
	})
	switch {
	case s.Budget == 0 || s.Budget >= s.Agents:
		p.say(widget.Note, fmt.Sprintf("All %d think on every tick.", s.Agents))
	case slices.Max(s.Due) > s.Budget:
		p.say(widget.Note.In(widget.Alarm), fmt.Sprintf("Over the budget of %d, so that all %d think within %d ticks.", s.Budget, s.Agents, s.Interval))
	default:
		p.say(widget.Note, fmt.Sprintf("A budget of %d among %d. Each thinks within %d ticks.", s.Budget, s.Agents, s.Interval))
	}
}
