package overlay

import (
	"time"

	"wheal/game"
	"wheal/ui/internal/camera"
	"wheal/world"
	"wheal/world/sketch"
)

const (
	// allowance is what one overlay may take of a frame, on average. One that takes more is sketched less often.
	allowance   = 2 * time.Millisecond
	longestRest = 30 // frames
	// closeUp is the fewest pixels to a tile at which labels are drawn.
	closeUp = 16
	// hem is how many tiles beyond the screen are sketched, so that a pan finds them ready.
	hem = 2
)

// A Set is the overlays of one session, and what they last drew.
type Set struct {
	On [len(All)]bool
	// Focus is for marks about what is selected. It is wiped by Update, and drawn over all else.
	Focus sketch.Pad

	pads  [len(All)]sketch.Pad
	rests [len(All)]int // frames until each is sketched again
	tags  []Tag
}

// Watch has a colony gather what the overlays that are on need, and nothing else.
func (s *Set) Watch(c *game.Colony) {
	c.WatchTime(s.On[Time])
	c.WatchTraffic(s.On[Traffic])
}

// Update sketches the overlays that are on. Walks are measured from a tile.
func (s *Set) Update(c *game.Colony, cam *camera.Camera, from world.Point) {
	s.Watch(c)
	view, isClose := cam.View().Grow(hem).Clip(c.Map().Bounds()), cam.TilePixels() >= closeUp
	s.Focus.Reset(view.Min, view.Max, isClose)
	for n, o := range All {
		switch {
		case !s.On[n]:
			s.pads[n], s.rests[n] = sketch.Pad{}, 0
		case s.rests[n] > 0:
			s.rests[n]--
		default:
			start := time.Now()
			s.pads[n].Reset(view.Min, view.Max, isClose)
			o.sketch(c, &s.pads[n], from)
			s.rests[n] = min(int(time.Since(start)/allowance), longestRest)
		}
	}
}

// Legend returns what the colours of an overlay mean. It is empty while the overlay is off.
func (s *Set) Legend(overlay int) []sketch.Key { return s.pads[overlay].Legend() }
