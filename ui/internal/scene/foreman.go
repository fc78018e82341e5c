package scene

import (
	"wheal/game"
	"wheal/ui/internal/sprite"
	"wheal/world"
)

// A captain is what the picture remembers of the foreman.
type captain struct {
	track
	present bool
	at      world.Point
	still   int // ticks
}

// followForeman must be called after each tick, and after commands, which may engage or dismiss him.
func (s *Scene) followForeman() {
	view, c := s.colony.Foreman(), &s.captain
	if view.Mode == game.ForemanOff || !c.present {
		*c = captain{track: newTrack(view.Position, 0), present: view.Mode != game.ForemanOff}
	}
	c.at = view.At
	if c.moveTo(view.Position); c.was == c.now {
		c.still++
	} else {
		c.still = 0
	}
}

func (s *Scene) drawForeman() {
	const pondering = world.TicksPerSecond // before he takes out his notebook
	c := &s.captain
	if !c.present || !s.camera.View().Grow(2).Contains(c.at) {
		return
	}
	x, y := c.place(s.session.Blend())
	if s.afar() {
		s.batch.Dot(s.camera.ToScreen(x, y), max(4, s.camera.TilePixels()), sprite.Plain)
		return
	}
	name, frame := "captain-stand", int(s.seconds*1.3)
	switch {
	case c.was.X != c.now.X:
		name, frame = "captain-walk", int(c.travelled*3.5)
	case c.still == 0 || !s.hasFloor(c.at):
		name, frame = "captain-climb", int(c.travelled*3)
	case c.still > pondering:
		name = "captain-write"
	}
	s.batch.Facing(s.batch.Frames(name).At(frame), s.camera.ToScreen(x, y+0.5), s.camera.Scale(), c.facing, s.tintAt(c.at))
}
