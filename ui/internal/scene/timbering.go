package scene

import (
	"wheal/assets"
	"wheal/world"
)

// drawProp runs a post from the roof over a prop down to the floor, or as far as a baulk will go.
func (s *Scene) drawProp(at world.Point) {
	const longest = 12
	m := s.colony.Map()
	if !m.At(at.Above()).Solid() && m.At(at.Above().Above()).Solid() {
		at = at.Above()
	}
	s.place(s.batch.Frames("prop-leg")[0], at)
	s.paint(s.batch.Frames("prop-head")[0], float64(at.X), float64(at.Y)-2.0/assets.TileSize, s.gloomAt(at)) // into the ragged roof
	for n := 1; n < longest && !m.At(at.Below()).HoldsItems(); n++ {
		at = at.Below()
		s.place(s.batch.Frames("prop-leg")[0], at)
	}
}

// drawLampMount gives a lamp that is not on a ladder or under a roof a post, or else a chain.
func (s *Scene) drawLampMount(at world.Point) {
	const longestChain = 6
	switch m := s.colony.Map(); {
	case m.At(at).Structure != world.Nothing || m.At(at.Above()).Solid():
	case s.hasFloor(at):
		s.place(s.batch.Frames("lamp-post")[0], at)
	default:
		for up := 0; up < longestChain && !m.At(at).HoldsItems() && !m.At(at.Above()).Solid(); up++ {
			at = at.Above()
			s.place(s.batch.Frames("chain")[0], at)
		}
	}
}
