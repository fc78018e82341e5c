package overlay

import (
	"wheal/assets"
	"wheal/npc"
	"wheal/world"
)

var (
	emptyHanded = assets.RGB(0x70e0ff)
	laden       = assets.RGB(0xffb040)
	pathLegend  = []Entry{{emptyHanded, "Going empty-handed"}, {laden, "Going with a load"}}
)

func drawPaths(c Canvas) {
	for _, w := range c.Colony.Workers() {
		c.Path(w)
	}
}

// Path draws what is left of one miner's way, with the miner's number at its end.
func (c Canvas) Path(w *npc.Worker) {
	path, view, colour := w.Path(), c.Camera.View().Grow(1), emptyHanded
	if len(path) == 0 {
		return
	}
	if w.Load.Count > 0 {
		colour = laden
	}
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
	if end := path[len(path)-1]; view.Contains(end) {
		c.dot(from, colour)
		c.number(w.ID, c.Camera.Centre(end).Add(c.Camera.Centre(end.Add(world.Pt(0, -1)))).Div(2), colour)
	}
}
