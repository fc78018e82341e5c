package scene

import (
	"image"
	"math"

	"wheal/world/fixed"
)

// A track is how a body has been moving, which is all that is needed to draw it between ticks.
type track struct {
	was, now  fixed.Vec
	facing    int     // 1 is right, -1 left
	travelled float64 // tiles; it drives the legs, so that feet never slide
}

func newTrack(at fixed.Vec, id int) track { return track{was: at, now: at, facing: 1 - id%2*2} }

func (t *track) moveTo(at fixed.Vec) {
	const turningSpeed = fixed.One / 50 // any slower is only jostling
	t.was, t.now = t.now, at
	step := t.now.Sub(t.was)
	t.travelled += step.Len().Float()
	if step.X > turningSpeed {
		t.facing = 1
	} else if step.X < -turningSpeed {
		t.facing = -1
	}
}

// face turns the body towards a column, unless it is in it.
func (t *track) face(x float64) {
	if off := x - t.now.X.Float(); math.Abs(off) > 0.1 {
		t.facing = int(math.Copysign(1, off))
	}
}

// place returns the middle of the body, in tiles, a share of the way through the last tick.
func (t *track) place(blend float64) (x, y float64) {
	step := t.now.Sub(t.was)
	return t.was.X.Float() + step.X.Float()*blend, t.was.Y.Float() + step.Y.Float()*blend
}

// A pick finds the body that is drawn nearest to a pixel, and near enough to be clicked.
type pick struct {
	pixel image.Point
	reach float64
	id    int
}

func (s *Scene) newPick(pixel image.Point) pick {
	return pick{pixel: pixel, reach: max(6, 0.5*float64(s.camera.TilePixels()))}
}

func (p *pick) consider(id int, at image.Point) {
	off := at.Sub(p.pixel)
	if far := math.Hypot(float64(off.X), float64(off.Y)); far <= p.reach {
		p.id, p.reach = id, far
	}
}
