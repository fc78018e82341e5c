package game

import (
	"slices"

	"wheal/game/bottleneck"
	"wheal/game/economy"
	"wheal/game/flora"
	"wheal/game/fog"
	"wheal/game/ghost"
	"wheal/game/hazards"
	"wheal/game/internal/foreman"
	"wheal/game/internal/foremanlink"
	"wheal/game/internal/parts"
	"wheal/game/outcome"
	"wheal/game/overlay"
	"wheal/game/scripting"
	"wheal/game/system"
	"wheal/game/turns"
	"wheal/game/weather"
	"wheal/game/workshops"
	"wheal/npc"
	"wheal/npc/wild"
	"wheal/regions"
	"wheal/workmgr"
	"wheal/world"
	"wheal/world/light"
	"wheal/world/water"
)

// A colony is put together in three stages, whether it is founded or loaded: its map, its crew and
// their work, and then the systems around them.

// withMap returns a colony that has only its map and its water. Fog comes with the economy.
func withMap(s *state, truth *world.Map, viewpoints []world.Point) (*Colony, error) {
	sett, err := truth.Catalogue().Sett(s.Sett)
	if err != nil {
		return nil, err
	}
	p := &parts.Parts{Seed: s.Seed, Sett: sett, Systems: s.Systems, Journal: &world.Journal{Tick: s.Tick}, Fog: fog.None(truth)}
	if err := addWater(p, s.Water); err != nil {
		return nil, err
	}
	if s.Systems.Has(system.Economy) {
		p.Fog = fog.New(truth, viewpoints, func(at world.Point) bool { return p.Water.Depth(at) > 0 })
	}
	p.Tiles = p.Fog.Known()
	p.EngageForeman = func() *foreman.Foreman { return engageForeman(p) }
	c := &Colony{name: s.Name, surface: s.Surface, parts: p, overlays: overlay.New(p), script: scripting.New(p)}
	p.Script = c.script
	return c, nil
}

// addSystems joins the systems, in their saved states, to a colony that has its crew and their work.
func (c *Colony) addSystems(s *state) (err error) {
	p := c.parts
	p.Terrain = fog.NewTerrain(p.Fog, p.Work, p.Journal)
	p.Light = light.New(p.Tiles, c.surface)
	p.Work.Watch(p.Light.Update)
	p.Work.SetExposure(p.Light.Exposed)
	p.Crew.Surroundings = npc.Surroundings{
		Seed: p.Seed, Light: p.Light, Needs: c.Has(system.Needs), Skills: c.Has(system.Skills), Hazards: c.Has(system.Hazards),
	}
	p.Ending = outcome.Restore(s.Ending)
	p.Weather = weather.New(p.Seed, s.Weather)
	p.Economy = economy.New(economy.Mine{
		Catalogue: p.Tiles.Catalogue(), Seed: p.Seed, Depot: p.Tiles.Depot(), Journal: p.Journal, Stores: p.Work, Crew: p.Crew, Ending: p.Ending,
		Systems: p.Systems, Company: companyOf(p), Freight: p.Sett.Freight,
	}, s.Economy)
	if err := addCompany(p, s.Company); err != nil {
		return err
	}
	if err := addUnderground(p, s); err != nil {
		return err
	}
	if p.Ghosts, err = ghost.New(p.Tiles, p.Work, s.Ghosts); err != nil {
		return err
	}
	p.Losses = bottleneck.New(bottleneck.Mine{
		Systems: p.Systems, Tiles: p.Tiles, Work: p.Work.Reader, Crew: p.Crew, Journal: p.Journal, Depth: p.Light.Depth, LossesAt: p.Conditions.LossesAt,
	}, s.Losses)
	c.workshops = workshops.New(p.Work, p.Economy.Kept, p.Systems.Uses)
	c.flora = flora.New(p.Seed, flora.Garden{
		Tiles: p.Tiles, Light: p.Light, GrowTree: p.Work.GrowTree, Sprout: p.Work.Sprout,
		Patches: func() int { return p.Work.Amenities(workmgr.Forage) },
	}, s.Flora)
	if c.Has(system.Economy) {
		p.Work.EnableInitiative()
	}
	addHazards(p, s.Hazards)
	if err := addWildlife(p, s.Wildlife); err != nil {
		return err
	}
	if p.Water != nil {
		// The water watches the map after the fog, which changes the true one.
		p.Work.EnableWater(p.Water, workmgr.Fog{Seen: p.Fog.Seen, Reveal: p.Terrain.Reveal})
	}
	p.Turns = turns.New(s.Governor, p.Crew, p.Wildlife, p.Fog.Seen)
	return nil
}

func addHazards(p *parts.Parts, s hazards.State) {
	strike := func(area world.Rect, percent int) {
		for _, w := range p.Crew.Workers() {
			if area.Contains(w.At) {
				p.Crew.Strike(w, percent)
			}
		}
	}
	alarm := func() {
		if p.Foreman != nil {
			p.Foreman.CaveIn()
		}
	}
	p.Hazards = hazards.New(hazards.Mine{Tiles: p.Tiles, Journal: p.Journal, SetTiles: p.Terrain.SetTiles, Strike: strike, Alarm: alarm}, s)
	if p.Systems.Has(system.Hazards) {
		p.Crew.Overhead = p.Hazards.Overhead
		p.Work.Watch(p.Hazards.TilesChanged)
	}
}

func addWildlife(p *parts.Parts, s wild.State) (err error) {
	truth := p.Fog.Truth()
	habitat := wild.Habitat{Tiles: truth, Walks: p.Work, Seed: p.Seed, Lit: p.Light.Lit}
	if p.Water != nil {
		// Creatures keep out of deep water as they keep out of the light.
		habitat.Lit = func(at world.Point) bool { return p.Light.Lit(at) || p.Water.Band(at) == water.Deep }
	}
	if p.Fog.Hides() {
		// Creatures live in caves that nobody has seen, so they need a graph of the true map.
		walks := regions.New(truth.Width(), truth.Height(), regions.Walking(truth.ShapeAt))
		habitat.Walks = walks
		p.Work.Watch(p.Fog.TilesChanged)
		p.Work.Watch(walks.Repair)
	}
	if p.Wildlife, err = wild.Restore(habitat, s); err != nil {
		return err
	}
	if p.Systems.Has(system.Creatures) {
		p.Crew.Threat = p.Wildlife.Threat
		p.Work.Watch(p.Wildlife.TilesChanged)
	}
	return nil
}

func engageForeman(p *parts.Parts) *foreman.Foreman {
	if p.Foreman != nil {
		return p.Foreman
	}
	p.Foreman = foreman.New(foremanlink.Colony(p))
	p.Systems = p.Systems.With(system.Foreman)
	if len(p.Work.Gangs()) > 0 {
		p.Foreman.LeaveGangs()
	}
	for _, w := range p.Crew.Workers() {
		setByPlayer := func(duty workmgr.Duty) bool { return w.Talent.Allows(duty) && w.Duties[duty] != workmgr.UsualPriority }
		if slices.ContainsFunc(workmgr.Duties[:], setByPlayer) {
			p.Foreman.LeaveDuties(w.ID)
		}
	}
	return p.Foreman
}
