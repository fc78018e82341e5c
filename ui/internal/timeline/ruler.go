package timeline

import (
	"wheal/ui/internal/widget"
	"wheal/world"
)

const leastSpan = 10 * world.TicksPerSecond

// A ruler lays a stretch of time along a box. The zero ruler shows the whole history.
type ruler struct {
	box         widget.Box
	first, last int // of the history
	from, span  int // what is shown
	zoomed      bool
}

// fit must be called each frame.
func (r *ruler) fit(b widget.Box, first, last int) {
	r.box, r.first, r.last = b, first, last
	if r.zoomed = r.zoomed && r.span < last-first; !r.zoomed {
		r.span = max(last-first, 1)
	}
	r.slide(r.from)
}

func (r *ruler) slide(from int) { r.from = max(min(from, r.last-r.span), r.first) }

// show slides no further than it must to bring a tick into view.
func (r *ruler) show(tick int) { r.slide(min(max(r.from, tick-r.span), tick)) }

func (r *ruler) whole() bool { return !r.zoomed }

func (r *ruler) closest() bool { return r.span <= leastSpan }

// zoom goes in or out by one step, and keeps a tick where it is.
func (r *ruler) zoom(way, about int) {
	span := r.span * 2
	if way > 0 {
		span = max((r.span+1)/2, leastSpan) // rounded up, so that as many steps out show it all again
	}
	r.from = about - int(float64(about-r.from)*float64(span)/float64(r.span))
	r.span, r.zoomed = span, true
	r.fit(r.box, r.first, r.last)
}

func (r *ruler) shows(tick int) bool { return tick >= r.from && tick <= r.from+r.span }

// x returns where a tick lies, or the nearer end of the box.
func (r *ruler) x(tick int) int {
	return r.box.X + int(float64(min(max(tick-r.from, 0), r.span))*float64(r.box.W)/float64(r.span)+0.5)
}

// tick returns the tick at x. Beyond the box it goes on, so that a drag there slides the ruler.
func (r *ruler) tick(x int) int {
	tick := r.from + int(float64(x-r.box.X)*float64(r.span)/float64(r.box.W)+0.5)
	return min(max(tick, r.first), r.last)
}

// step returns the ticks between graduations that are at least some way apart.
func (r *ruler) step(apart int) int {
	step := 0
	for _, seconds := range [...]int{1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600} {
		if step = seconds * world.TicksPerSecond; r.fits(step, apart) {
			return step
		}
	}
	for !r.fits(step, apart) {
		step *= 2
	}
	return step
}

func (r *ruler) fits(step, apart int) bool {
	return float64(step)*float64(max(r.box.W, 1)) >= float64(apart)*float64(r.span)
}
