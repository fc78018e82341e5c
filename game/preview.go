package game

import (
	"wheal/workmgr"
	"wheal/world"
)

// A Preview is what some commands would touch, and the material that their blueprints would cost.
type Preview struct {
	Tiles []world.Point
	Cost  [world.ItemKinds]int
}

// Preview says what commands would do, without doing it. Those that would be refused count for nothing.
func (c *Colony) Preview(cmds ...Command) (p Preview) {
	c.eachTile(cmds, func(cmd Command, at world.Point) {
		p.Tiles = append(p.Tiles, at)
		if task, draws := cmd.Do.Task(); draws {
			p.Cost[task.Cost().Kind] += task.Cost().Count
		}
	})
	return p
}

// eachTile visits the tiles that commands apply to as things stand, each for the first that does.
func (c *Colony) eachTile(cmds []Command, visit func(Command, world.Point)) {
	met := map[world.Point]bool{}
	for _, cmd := range cmds {
		if c.Check(cmd) != nil {
			continue
		}
		for at := range cmd.Area.Points() {
			if c.applies(cmd, at) && !met[at] {
				met[at] = len(cmds) > 1
				visit(cmd, at)
			}
		}
	}
}

func (c *Colony) applies(cmd Command, at world.Point) bool {
	if task, draws := cmd.Do.Task(); draws {
		return c.work.WouldDraw(task, at)
	}
	o := c.work.OrderAt(at)
	switch cmd.Do {
	case Cancel, Priority, Now, Access:
		return o != nil
	case Suspend, Resume:
		return o != nil && o.Suspended == (cmd.Do == Resume)
	case Stockpile:
		return c.work.FitForPile(at)
	case KeepOut, LetIn:
		return c.work.KeptOut(at) == (cmd.Do == LetIn)
	case Unzone:
		return c.work.PileAt(at) != nil
	}
	return false
}

// drafts returns the orders that commands would leave, a later one replacing an earlier as it would.
func (c *Colony) drafts(cmds []Command) (drafts []workmgr.Draft) {
	drawn := map[world.Point]bool{}
	for _, cmd := range cmds {
		if task, draws := cmd.Do.Task(); draws {
			c.eachTile([]Command{cmd}, func(_ Command, at world.Point) {
				if task != workmgr.Mine || !drawn[at] {
					drafts, drawn[at] = append(drafts, workmgr.Draft{At: at, Do: task, Priority: cmd.Priority}), true
				}
			})
		}
	}
	return drafts
}

// A Forecast works out what would come of orders or of access, a little at a time.
type Forecast struct{ *workmgr.Forecast }

// Forecast starts to find which tiles could not be finished if commands were given.
func (c *Colony) Forecast(cmds ...Command) *Forecast {
	return &Forecast{c.work.Forecast(c.drafts(cmds))}
}

// ForecastAccess starts to find what Access would add for an area, if some commands were given first.
func (c *Colony) ForecastAccess(area world.Rect, first ...Command) *Forecast {
	return &Forecast{c.work.ForecastAccess(area, c.drafts(first))}
}

// ForecastRescue starts to find a way home for a stranded worker.
func (c *Colony) ForecastRescue(worker int) *Forecast {
	if w := c.Worker(worker); w != nil {
		return c.ForecastAccess(world.Only(w.At))
	}
	return c.Forecast()
}

// Additions returns the commands that carry out a finished forecast of access.
func (f *Forecast) Additions() (cmds []Command) {
	for _, d := range f.Drafts() {
		cmds = append(cmds, Command{Do: drawingVerbs[d.Do], Area: world.Only(d.At), Priority: d.Priority})
	}
	return merged(cmds)
}
