package scene

import (
	"image/color"
	"math"
	"slices"

	"wheal/assets"
	"wheal/npc"
	"wheal/world"
)

const strokeTicks = 36 // of the man engine, down and up

var coalSmoke = assets.RGB(0x8a8490)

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
			s.smoke(at, -5, -44, coalSmoke)
		}
		s.drawBeam(s.batch.Frames("engine-beam")[beam], at)
		s.place(s.batch.Frames("engine-house")[0], at)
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
			s.smoke(at, 8, -18, coalSmoke)
		}
		s.place(s.batch.Frames("smelter")[0], at)
	}
}

// drawBeam reaches out on the side of the house where the rods are.
func (s *Scene) drawBeam(beam assets.Sprite, at world.Point) {
	facing, x := 1, at.X
	for _, beside := range at.Reach() {
		if beside.X < at.X && s.colony.Map().At(beside).Structure == world.Rod {
			facing, x = -1, at.X+1
		}
	}
	s.batch.Facing(s.underRoof(beam, at), s.canvas.at(float64(x), float64(at.Y)), 1/float64(s.canvas.stride), facing, s.gloomAt(at))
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

// smoke rises from a chimney that is so many pixels of art from a tile's corner, if it is in the open.
func (s *Scene) smoke(at world.Point, x, y float64, colour color.RGBA) {
	if at.Y < s.painter.Skyline.At(at.X) {
		s.plume(float64(at.X)+x/assets.TileSize, float64(at.Y)+y/assets.TileSize, 3, colour)
	}
}

func (s *Scene) plume(x, y, seconds float64, colour color.RGBA) {
	const puffs = 7
	for n := range puffs {
		_, age := math.Modf(s.seconds/seconds + float64(n)/puffs)
		across, up := age*age*26+2*math.Sin(age*9+float64(n)), age*30
		s.paint(s.batch.Frames("puff").At(int(age*2.4+0.6)), x+across/assets.TileSize, y-up/assets.TileSize, assets.Fade(colour, 0.8*(1-age)))
	}
}
