package tool

import (
	"slices"

	"wheal/game"
	"wheal/ui/internal/play"
	"wheal/workmgr"
	"wheal/world"
)

const (
	// settleFrames is how long a drag must rest before it is forecast, which begins by copying the map.
	settleFrames = 8
	// A drag over more than liveTiles is not even counted until it rests.
	liveTiles = 128 * 128
)

// A Plan is some commands that have not been given, and what they would touch and cost.
type Plan struct {
	game.Preview
	Orders []workmgr.Draft // that they would draw
	Stuck  []world.Point   // orders, new or old, that could then not be finished
	Unsafe []world.Rect    // roofs near by that would then be too wide

	commands []game.Command
	outlook  *play.Outlook
}

func newPlan(c *game.Colony, commands []game.Command) Plan {
	p := Plan{Preview: c.Preview(commands...), commands: commands}
	for _, command := range commands {
		task, draws := command.Do.Task()
		if !draws {
			continue
		}
		tiles := p.Tiles
		if len(commands) > 1 {
			tiles = c.Preview(command).Tiles
		}
		for _, at := range tiles {
			p.Orders = append(p.Orders, workmgr.Draft{At: at, Do: task})
		}
	}
	return p
}

// A Draft is the plan under the cursor.
type Draft struct {
	Plan
	Area    world.Rect
	Counted bool // Plan has been filled in

	gesture gesture
	age     int // frames
}

// A gesture is everything that a draft depends on, apart from the miners' work.
type gesture struct {
	kind                Kind
	from, to            world.Point
	priority, edits     int
	suspended, dragging bool
}

func (h *Hand) redraft(to world.Point) {
	tool, colony := h.Tool(), h.session.Colony
	now := gesture{h.kind, h.from, to, h.Priority, h.session.Edits(), h.Suspended, h.dragging}
	if h.Draft == nil || h.Draft.gesture != now {
		h.dropDraft()
		h.Draft = &Draft{Area: world.Between(h.from, to), gesture: now}
	}
	d := h.Draft
	if d.age++; d.age == settleFrames || d.Area.Width()*d.Area.Height() <= liveTiles {
		h.count(d)
	}
	if d.age == settleFrames && tool.Is(Plans) && len(d.Tiles) > 0 && (h.dragging || tool.Is(OneClick)) {
		d.outlook = play.Foresee(colony.Forecast(h.commands(to, false)...))
		d.Unsafe = slices.DeleteFunc(colony.UnsafeSpans(h.commands(to, false)...), func(span world.Rect) bool {
			return !span.Overlaps(d.Area.Grow(game.WidestSpan))
		})
	}
	if f := d.outlook.Result(); f != nil {
		d.Stuck, d.outlook = f.Stuck(), nil
	}
}

func (h *Hand) count(d *Draft) {
	if !d.Counted {
		d.Plan, d.Counted = newPlan(h.session.Colony, h.commands(d.gesture.to, h.Suspended)), true
	}
}

func (h *Hand) commands(to world.Point, suspended bool) []game.Command {
	tool := h.Tool()
	if tool.draft == nil {
		return nil
	}
	commands := tool.draft(h, h.from, to)
	for n := range commands {
		commands[n].Suspended = commands[n].Suspended || suspended && tool.Is(Plans)
	}
	return commands
}

func (h *Hand) dropDraft() {
	if h.Draft != nil {
		h.Draft.outlook.Drop()
		h.Draft = nil
	}
}
