package scene

import (
	"image/color"

	"wheal/assets"
	"wheal/world"
)

var foliage = assets.RGB(0x7bab4c)

// burst marks what happened in the last tick.
func (s *Scene) burst(events []world.Event) {
	if s.afar() {
		return
	}
	view := s.camera.View()
	for _, e := range events {
		if !view.Contains(e.At) {
			continue
		}
		if noise, loud := eventNoises[e.Kind]; loud {
			s.sound(noise, e.At)
		}
		x, y := float64(e.At.X)+0.5, float64(e.At.Y)+0.5
		switch e.Kind {
		case world.Dug, world.Dismantled:
			s.scatter(16, x, y, 0.8, s.chipColour(e.Tile, e.At))
			s.puff(x, y, dust)
		case world.Built, world.Unfitted, world.Planted, world.Made:
			s.puff(x, y, dust)
		case world.Fitted, world.Found:
			s.scatter(8, x, y, 0.2, spark)
		case world.Struck:
			s.scatter(14, x, y, 0.4, wrath)
		case world.Died:
			s.puff(x, y, witchfire)
		case world.Felled:
			s.scatter(70, x+0.3, y-1.6, 2, foliage)
			s.scatter(12, x, y, 0.6, sawdust)
		case world.CavedIn:
			for dx := -4.0; dx <= 4; dx++ {
				s.scatter(14, x+dx, y, 1, dust)
				s.puff(x+dx, y+1, dust)
			}
		}
	}
}

func (s *Scene) chipColour(tile world.Tile, at world.Point) color.RGBA {
	if tile.Ground == world.Air {
		return sawdust
	}
	return s.painter.Ramp(tile.Ground, at).Shade(7)
}

// countTakings showers the depot with coins when cash comes in. It watches the cash and not the
// events, because a sale can be made while the game is paused.
func (s *Scene) countTakings() {
	const mostCoins = 14
	takings, depot := s.colony.Cash()-s.cash, s.colony.Map().Depot()
	if s.cash += takings; takings <= 0 {
		return
	}
	s.ear.Play(assets.Coins, 0.5, 0.8)
	for range min(3+takings/40, mostCoins, mostMotes-len(s.motes)) {
		s.motes = append(s.motes, mote{x: float64(depot.X) + 0.5, y: float64(depot.Y), vx: jitter(4), vy: jitter(3) - 7, life: 1.3, size: 1, coin: true})
	}
}
