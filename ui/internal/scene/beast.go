package scene

import (
	"image"

	"wheal/assets"
	"wheal/npc/wild"
	"wheal/world"
)

// A knocker's maul lands on knockTick of every knockTicks, and its blow at a miner on the tick
// after it stops striking.
const knockTicks, knockTick = 17, 11

// A beast is what the picture remembers of a creature from tick to tick.
type beast struct {
	track
	creature *wild.Creature
	pose     wild.Pose
	posed    int // ticks for which it has held the pose
	landing  int // ticks for which its last blow is still to be shown
	seen     int // the tick on which it was last in view
}

// followCreatures notes where the creatures in view have got to, and forgets the rest.
func (s *Scene) followCreatures() {
	const followThrough = 8
	now := s.colony.Tick()
	for _, b := range s.creaturesInView() {
		b.moveTo(b.creature.Position())
		b.seen, b.posed, b.landing = now, b.posed+1, max(b.landing-1, 0)
		if pose := b.creature.Pose(); pose != b.pose {
			if b.pose == wild.Striking {
				b.landing = followThrough
			}
			if pose == wild.Scattering {
				s.sound(assets.Flutter, b.creature.At())
			}
			b.pose, b.posed = pose, 0
		}
		if id, hunting := b.creature.Quarry(); hunting && b.pose == wild.Striking && s.colony.Worker(id) != nil {
			b.face(s.colony.Worker(id).Position().X.Float())
		}
		if b.pose == wild.Knocking && b.posed%knockTicks == knockTick {
			s.knock(b)
		}
	}
	for id, b := range s.beasts {
		if b.seen != now {
			delete(s.beasts, id)
		}
	}
}

func (s *Scene) creaturesInView() (beasts []*beast) {
	stage := s.camera.View().Grow(offstage)
	for _, c := range s.haunt.about(s.colony, stage) {
		if stage.Contains(c.At()) && s.colony.Seen(c.At()) {
			beasts = append(beasts, s.beastOf(c))
		}
	}
	return beasts
}

func (s *Scene) beastOf(c *wild.Creature) *beast {
	b := s.beasts[c.ID]
	if b == nil {
		b = &beast{creature: c, pose: c.Pose(), track: newTrack(c.Position(), c.ID)}
		s.beasts[c.ID] = b
	}
	return b
}

// knock throws cold sparks from where a knocker's maul lands.
func (s *Scene) knock(b *beast) {
	x, y := b.place(1)
	x, y = x+0.45*float64(b.facing), y+0.3
	if !s.colony.Map().At(b.creature.At().Add(world.Pt(b.facing, 0))).Solid() {
		x += 0.45 * float64(b.facing)
	}
	s.scatter(6, x, y, 0, witchfire)
	s.sound(assets.Knock, b.creature.At())
}

// LocateCreature returns the pixel at which the middle of a creature is drawn.
func (s *Scene) LocateCreature(c *wild.Creature) image.Point {
	return s.camera.ToScreen(s.beastOf(c).place(s.session.Blend()))
}

// CreatureAt returns the id of the creature that is drawn nearest to a pixel, or 0 if none is on it.
func (s *Scene) CreatureAt(pixel image.Point) (id int) {
	nearest, near := s.newPick(pixel), s.tilesAbout(pixel)
	for _, c := range s.haunt.about(s.colony, near.Union(s.camera.View())) {
		if near.Contains(c.At()) && s.colony.Seen(c.At()) {
			nearest.consider(c.ID, s.LocateCreature(c))
		}
	}
	return nearest.id
}
