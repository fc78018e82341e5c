package view

import (
	"slices"

	"wheal/game"
	"wheal/game/blueprint"
	"wheal/game/command"
	"wheal/game/ghost"
	"wheal/workmgr"
	"wheal/world"
)

// CopyOf asks for a copy of the plan of an area.
type CopyOf struct{ Area world.Rect }

func (q CopyOf) answer(s *Source) blueprint.Clipboard { return s.colony.Blueprints().Copy(q.Area) }

// Pasted is the shape of a plan that has been copied.
type Pasted struct {
	Clipboard blueprint.Clipboard
	TopLeft   world.Point
}

func (s Pasted) commands(c *game.Colony) []command.Command {
	return c.Blueprints().Paste(s.Clipboard, s.TopLeft)
}

func (p *Plan) addGhosts(ghosts []ghost.Ghost) {
	p.Ghosts = append(p.Ghosts, ghosts...)
	for _, g := range ghosts {
		if !g.IsStockpile() {
			p.addCost(workmgr.Build(g.Fixture))
		}
	}
}

func (p *Plan) addCost(kind workmgr.OrderKind) {
	for _, material := range kind.Cost() {
		if i := slices.IndexFunc(p.Cost, func(l world.Load) bool { return l.Kind == material.Kind }); i >= 0 {
			p.Cost[i].Count += material.Count
		} else {
			p.Cost = append(p.Cost, material)
		}
	}
}

// GhostsIn asks for the fixtures and stockpiles of an area that wait for their tiles.
type GhostsIn struct{ Area world.Rect }

func (q GhostsIn) answer(s *Source) []ghost.Ghost { return s.colony.GhostsIn(q.Area) }
