package game

import (
	"wheal/game/blueprint"
	"wheal/game/bottleneck"
	"wheal/game/economy"
	"wheal/game/ghost"
	"wheal/game/hazards"
	"wheal/game/outcome"
	"wheal/game/overlay"
	"wheal/game/report"
	"wheal/game/scripting"
	"wheal/game/system"
	"wheal/npc"
	"wheal/npc/wild"
	"wheal/workmgr"
	"wheal/world"
	"wheal/world/content"
	"wheal/world/light"
)

// Everything here is for reading. A change that does not go through Do will not replay.

// Name returns the name that the colony was founded with.
func (c *Colony) Name() string { return c.name }

// Seed returns the seed of all the colony's randomness.
func (c *Colony) Seed() uint64 { return c.parts.Seed }

// Sett returns the geology that the map was made from, or the zero Sett.
func (c *Colony) Sett() content.Sett { return c.parts.Sett }

// Tick counts the ticks completed.
func (c *Colony) Tick() int { return c.parts.Tick() }

// Systems returns the systems that the colony has.
func (c *Colony) Systems() system.Set { return c.parts.Systems }

// Has reports whether the colony has a system.
func (c *Colony) Has(s system.System) bool { return c.parts.Systems.Has(s) }

// Events returns what happened in the last Step and in the commands just before it. The slice is
// good until the next command or Step.
func (c *Colony) Events() []world.Event { return c.parts.Journal.Events }

// Map returns the tiles as they are known. Those that are not Seen read as rock.
func (c *Colony) Map() *world.Map { return c.parts.Tiles }

// Seen reports whether Map tells the truth about a tile.
func (c *Colony) Seen(p world.Point) bool { return c.parts.Fog.Seen(p) }

// Surface returns the row of a column's topmost ground when the colony was founded.
func (c *Colony) Surface(x int) int { return c.parts.Surface(x) }

// Light returns where lamps, the day and the rain reach.
func (c *Colony) Light() *light.Field { return c.parts.Light }

// Raining reports whether it is raining.
func (c *Colony) Raining() bool { return c.parts.Raining() }

// Work returns the orders, jobs and goods.
func (c *Colony) Work() *workmgr.Reader { return c.parts.Work.Reader }

// Workers returns everyone, by id.
func (c *Colony) Workers() []*npc.Worker { return c.parts.Crew.Workers() }

// Worker returns the worker with an id, or nil.
func (c *Colony) Worker(id int) *npc.Worker { return c.parts.Crew.Worker(id) }

// Stranded returns the ids of the workers who have no path to the depot.
func (c *Colony) Stranded() []int { return c.parts.Stranded() }

// Creatures returns the bats and knockers, by id.
func (c *Colony) Creatures() []*wild.Creature { return c.parts.Wildlife.Creatures() }

// Economy returns the money, the market and the lease.
func (c *Colony) Economy() *economy.Reader { return &c.parts.Economy.Reader }

// Hazards returns the roofs that creak, and whether the bell rings.
func (c *Colony) Hazards() hazards.State { return c.parts.Hazards.State() }

// Outcome returns how the game has ended, and why in a sentence. A colony can be played on afterwards.
func (c *Colony) Outcome() (outcome.Outcome, string) {
	ending := c.parts.Ending.State()
	return ending.Outcome, ending.Reason
}

// Script returns what the scenario's script has said and asked for.
func (c *Colony) Script() scripting.Reader { return c.script }

// Blueprints returns the helper that turns gestures into commands, and previews them.
func (c *Colony) Blueprints() blueprint.Drafter { return blueprint.For(c.parts) }

// Overlays returns the debug views.
func (c *Colony) Overlays() *overlay.Overlays { return c.overlays }

// Stats returns the colony's totals.
func (c *Colony) Stats() report.Stats { return report.StatsOf(c.parts) }

// Report describes the colony. It costs more than a save.
func (c *Colony) Report() report.Report {
	r := report.Of(c.parts, c.script)
	r.Hash = c.Hash()
	return r
}

// Catalogue returns the content that the colony is played with: the game's own, and that of its mods.
func (c *Colony) Catalogue() *content.Catalogue { return c.parts.Tiles.Catalogue() }

// TrafficAt returns the traffic of the man engine that has a tile, or that the engine house there drives.
func (c *Colony) TrafficAt(p world.Point) (npc.Traffic, bool) { return c.parts.Crew.TrafficAt(p) }

// Bottleneck returns the one thing that has most limited output over the last day. It is kept only with the economy.
func (c *Colony) Bottleneck() bottleneck.Verdict {
	return c.parts.Losses.Describe(c.parts.Losses.Worst())
}

// Losses returns each thing that has cost the miners time over the last day, the dearest first.
func (c *Colony) Losses() (verdicts []bottleneck.Verdict) {
	for _, finding := range c.parts.Losses.Findings() {
		verdicts = append(verdicts, c.parts.Losses.Describe(finding))
	}
	return verdicts
}

// GhostsIn returns the fixtures and stockpiles of an area that wait for their tiles, in reading order.
func (c *Colony) GhostsIn(area world.Rect) []ghost.Ghost { return c.parts.Ghosts.In(area) }
