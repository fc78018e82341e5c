package overlay

import (
	"image"
	"image/color"

	"wheal/assets"
	"wheal/npc"
)

var (
	emptyHanded = assets.RGB(0x70e0ff)
	laden       = assets.RGB(0xffb040)
	pathLegend  = []Entry{{emptyHanded, "Going empty-handed"}, {laden, "Going with a load"}}
)

func drawPaths(c *Canvas) {
	for _, w := range c.Colony.Workers() {
		if end, drawn := c.path(w); drawn {
			c.number(w.ID, end.Sub(image.Pt(0, 6*c.figureScale())), pathColour(w))
		}
	}
}

func pathColour(w *npc.Worker) color.RGBA {
	if w.Load.Count > 0 {
		return laden
	}
	return emptyHanded
}

// path draws what is left of one miner's way, and returns where it ends if that is in view.
func (c *Canvas) path(w *npc.Worker) (end image.Point, inView bool) {
	path, view, colour := w.Path(), c.Camera.View().Grow(1), pathColour(w)
	from := c.Camera.Centre(w.At)
	if view.Contains(w.At) {
		from = c.Scene.Locate(w)
	}
	for _, at := range path {
		to := c.Camera.Centre(at)
		if view.Contains(at) {
			c.Batch.Line(from, to, c.stroke(), colour)
			c.Batch.Dot(to, 2*c.stroke(), colour)
		}
		from = to
	}
	if inView = len(path) > 0 && view.Contains(path[len(path)-1]); inView {
		c.dot(from, colour)
	}
	return from, inView
}
