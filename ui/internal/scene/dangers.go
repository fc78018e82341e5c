package scene

import (
	"math"
	"math/rand/v2"

	"wheal/assets"
	"wheal/game"
	"wheal/ui/internal/sprite"
	"wheal/world"
)

const creakTicks, tollTicks = 70, 45 // between one and the next

// groan has the roofs that are about to fall shed grit, and the bell toll.
func (s *Scene) groan() {
	tick, view := s.colony.Tick(), s.camera.View()
	for _, creak := range s.colony.Creaks() {
		span := creak.Span.Clip(view)
		if span.Empty() {
			continue
		}
		at := world.Pt(span.Min.X+rand.IntN(span.Width()), creak.Span.Min.Y)
		if len(s.motes) < mostMotes && tick%s.session.Speed == 0 {
			s.motes = append(s.motes, mote{x: float64(at.X) + rand.Float64(), y: float64(at.Y) + 0.05, life: 0.8, colour: dust, size: 1})
		}
		if (creak.FallsAt-tick)%creakTicks == 0 {
			s.sound(assets.Creak, at)
		}
	}
	if s.colony.BellRinging() && tick%tollTicks == 0 {
		s.sound(assets.Bell, s.colony.Map().Depot())
	}
}

func (s *Scene) drawCreaks() {
	for _, creak := range s.colony.Creaks() {
		if !creak.Span.Clip(s.camera.View().Grow(1)).Empty() {
			s.WarnOfRoof(creak.Span, 0.75+0.25*math.Sin(s.seconds*7))
		}
	}
}

// WarnOfRoof adds cracks and a red line over a span that cannot stand.
func (s *Scene) WarnOfRoof(span world.Rect, strength float64) {
	top := world.Between(span.Min, world.Pt(span.Max.X, span.Min.Y))
	line := s.camera.Box(top)
	s.batch.Fill(s.camera.Box(span), assets.Fade(wrath, 0.12*strength))
	line.Max.Y = line.Min.Y + max(2, int(s.camera.Scale()))
	s.batch.Fill(line, assets.Fade(wrath, strength))
	if s.camera.Scale() < 1 {
		return
	}
	for at := range top.Clip(s.camera.View()).Points() {
		s.batch.Sprite(s.batch.Frames("roof-crack").At(assets.Scatter(at.X, at.Y, 0)), s.within(at, 0, 0), s.camera.Scale(), sprite.Plain)
	}
	s.batch.Sprite(s.batch.Frames("badge-unsafe")[0], line.Min.Add(line.Max).Div(2), s.camera.Scale(), sprite.Plain)
}

func (s *Scene) drawKeepOuts() {
	if !s.colony.Has(game.Hazards) {
		return
	}
	work := s.colony.Work()
	for at := range s.camera.Visible().Points() {
		if work.KeptOut(at) {
			s.batch.Sprite(s.batch.Frames("mark-keep-out")[0], s.within(at, 0, 0), s.camera.Scale(), assets.Fade(wrecking, 0.22))
			s.Border(at, assets.Fade(wrecking, 0.8), work.KeptOut)
		}
	}
}

// drawBell swings it over the depot while it rings.
func (s *Scene) drawBell() {
	if s.colony.BellRinging() {
		at := s.within(s.colony.Map().Depot(), 8+2*math.Sin(s.seconds*9), -30)
		s.batch.Sprite(s.batch.Frames("icon-bell")[0], at, max(1, s.camera.Scale()), sprite.Plain)
	}
}
