package foreman

import (
	"wheal/assets"
	"wheal/ui/internal/scene"
	"wheal/ui/internal/sprite"
	"wheal/workmgr"
	"wheal/world"
)

// advised is unlike the colour of any order, or of the player's own proposal.
var advised = assets.RGB(0xe0a8ff)

// ghosts are the orders that the proposals would draw, as they stood at a moment.
type ghosts struct {
	moment     moment
	byProposal map[int]ghost
}

type moment struct{ second, edits int }

type ghost struct {
	orders []workmgr.Draft
	tiles  map[world.Point]bool
}

// Draw adds the ghosts of the proposals to the batch that the scene draws with.
func (p *Panel) Draw(view *scene.Scene, batch *sprite.Batch) {
	colony := p.session.Colony
	if now := (moment{colony.Tick() / world.TicksPerSecond, p.session.Edits()}); now != p.ghosts.moment || p.ghosts.byProposal == nil {
		p.ghosts = ghosts{now, map[int]ghost{}}
	}
	for _, it := range colony.Foreman().Proposals {
		g, known := p.ghosts.byProposal[it.ID]
		if !known {
			g = ghost{colony.Drafts(it.Commands...), map[world.Point]bool{}}
			for _, order := range g.orders {
				g.tiles[order.At] = true
			}
			p.ghosts.byProposal[it.ID] = g
		}
		strength := 0.6
		if p.Open && it.ID == p.shown {
			strength = 1
		}
		p.drawGhost(view, batch, g, strength)
	}
}

func (p *Panel) drawGhost(view *scene.Scene, batch *sprite.Batch, g ghost, strength float64) {
	visible := p.camera.Visible().Grow(1)
	for _, order := range g.orders {
		if !visible.Contains(order.At) {
			continue
		}
		view.Ghost(order.At, order.Do, assets.Fade(advised, strength))
		if p.camera.Scale() >= 1 {
			batch.Fill(p.camera.Box(world.Only(order.At)), assets.Fade(advised, 0.14*strength))
			view.Border(order.At, assets.Fade(advised, strength), func(beside world.Point) bool { return g.tiles[beside] })
		}
	}
}
