package scene

import (
	"math"
	"slices"

	"wheal/assets"
	"wheal/npc"
	"wheal/world"
)

const strokeTicks = 36 // of the man engine, down and up

// rodDrops is how far the head of the rod has sunk, in pixels of art, for each frame of the beam.
var rodDrops = [...]int{5, 0, 7}

// manned reports whether someone is working a workshop.
func manned(at world.Point, miners []*actor) bool {
	return slices.ContainsFunc(miners, func(a *actor) bool {
		return a.worker.Job != nil && a.worker.Job.At == at && a.worker.Pose() == npc.Crafting
	})
}

// drawWorks keeps time by the colony's clock, so that machines stop when it is paused.
func (s *Scene) drawWorks(f *furnishings, miners []*actor) {
	tick, work := s.colony.Tick(), s.colony.Work()
	stroke := math.Sin(2 * math.Pi * (float64(tick) + s.session.Blend()) / strokeTicks)
	for _, at := range f.built[world.EngineHouse] {
		beam := 0
		if work.Driven(at) {
			beam = [...]int{1, 0, 2}[int(math.Round(stroke))+1]
		}
		s.drawEngineHouse(at, beam)
	}
	for _, at := range f.built[world.Rod] {
		lift := 0
		if work.Driven(at) {
			lift = int(math.Round(4*stroke)) + 4
		}
		s.drawRod(at, lift)
	}
	for _, at := range f.built[world.Stamps] {
		frames, frame := s.batch.Frames("stamps"), 0
		if manned(at, miners) {
			frame = 1 + tick/3%(len(frames)-1)
		}
		s.place(frames[frame], at)
	}
	for _, at := range f.built[world.Smelter] {
		if manned(at, miners) {
			s.smoke(at, 8, -18)
		}
		s.place(s.batch.Frames("smelter")[0], at)
	}
}

// drawEngineHouse turns the house so that its beam reaches out over the rods.
func (s *Scene) drawEngineHouse(at world.Point, beam int) {
	facing, x := 1, at.X
	for _, beside := range at.Reach() {
		if beside.X < at.X && s.colony.Map().At(beside).Structure == world.Rod {
			facing, x = -1, at.X+1
		}
	}
	parts := []assets.Sprite{s.batch.Frames("engine-beam")[beam], s.batch.Frames("engine-house")[0]}
	if s.colony.Work().Driven(at) {
		parts = slices.Insert(parts, 0, withoutTop(s.batch.Frames("engine-rod")[0], rodDrops[beam]))
		s.smoke(at, float64(8-19*facing), -44)
	}
	for _, part := range parts {
		s.batch.Facing(s.underRoof(part, at), s.canvas.at(float64(x), float64(at.Y)), 1/float64(s.canvas.stride), facing, s.gloomAt(at))
	}
}

// drawRod rolls the rod's picture round within its tile.
func (s *Scene) drawRod(at world.Point, lift int) {
	upper := s.batch.Frames("rod-moving")[0]
	lower := upper
	upper.Source.Min.Y += lift
	lower.Source.Max.Y, lower.Offset.Y = upper.Source.Min.Y, assets.TileSize-lift
	s.place(upper, at)
	s.place(lower, at)
}
