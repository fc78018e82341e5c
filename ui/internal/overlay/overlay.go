// Package overlay shows what the simulation sketches of its thinking, over the picture of the mine.
package overlay

import (
	"github.com/hajimehoshi/ebiten/v2"

	"wheal/game"
	"wheal/ui/internal/input"
	"wheal/world"
	"wheal/world/sketch"
)

// An Overlay is one view that the player can switch on. Its legend is whatever inks it asks its pad for.
type Overlay struct {
	Name string
	Key  input.Chord
	Help string

	sketch func(c *game.Colony, pad *sketch.Pad, from world.Point)
}

// The overlays, as indexes of All. Earlier ones are drawn over later ones.
const (
	Paths = iota
	Locks
	Regions
	Reach
	Plan
	Priorities
	Steering
	Traffic
	Light
	Time
)

// All lists the overlays. A new row here gets its button, key, legend and line of help.
var All = [...]Overlay{
	Paths: {"Paths", input.Key(ebiten.KeyF2), "The way that everyone has left to go.", whole((*game.Colony).SketchPaths)},
	Locks: {"Locks", input.Key(ebiten.KeyF3), "What is reserved and what is locked out, and for whom.",
		whole(func(c *game.Colony, pad *sketch.Pad) { c.Work().SketchLocks(pad) })},
	Regions: {"Regions", input.Key(ebiten.KeyF4), "The regions of the move graph, and the links between them.",
		whole(func(c *game.Colony, pad *sketch.Pad) { c.Regions().Sketch(pad, c.Map().Depot()) })},
	Reach: {"Reachability", input.Ctrl(ebiten.KeyE), "Seconds of walking from the depot, or from the selected miner.", (*game.Colony).SketchReach},
	Plan: {"Order of work", input.Ctrl(ebiten.KeyO), "Each order's turn in the plan that proves it can be finished.",
		whole(func(c *game.Colony, pad *sketch.Pad) { c.Work().SketchPlan(pad) })},
	Priorities: {"Priorities", input.Ctrl(ebiten.KeyY), "The priority that each order, stockpile and loose heap has now.",
		whole(func(c *game.Colony, pad *sketch.Pad) { c.Work().SketchPriorities(pad) })},
	Steering: {"Steering", input.Ctrl(ebiten.KeyG), "The forces on each body. One a tile long is its strongest.", whole((*game.Colony).SketchForces)},
	Traffic:  {"Traffic", input.Ctrl(ebiten.KeyT), "Where miners have walked since you switched this on.", whole((*game.Colony).SketchTraffic)},
	Light:    {"Light and roofs", input.Ctrl(ebiten.KeyI), "Where the light reaches, and how near each roof is to falling.", whole((*game.Colony).SketchLight)},
	Time:     {"Time", input.Ctrl(ebiten.KeyU), "What each part of a tick takes, and whom the governor lets think.", whole((*game.Colony).SketchSchedule)},
}

// whole suits a sketch that is the same whoever is selected.
func whole(draw func(*game.Colony, *sketch.Pad)) func(*game.Colony, *sketch.Pad, world.Point) {
	return func(c *game.Colony, pad *sketch.Pad, _ world.Point) { draw(c, pad) }
}
