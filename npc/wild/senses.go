package wild

import (
	"cmp"
	"slices"

	"wheal/npc/steer"
	"wheal/world"
)

// Ranges of a knocker, in ticks of a miner's walking. It notices him before he notices it.
const (
	noticeRange = 80
	fearRange   = 50
)

// senses are one tick's notes of who is near whom. Old notes are told by their stamp, and never wiped.
type senses struct {
	stamp           uint64
	patches         world.Rect // all that inRange has
	threatened      world.Bits // by patch: where there may be a threat, which is quicker to ask
	threats         world.Sparse[threat]
	inRange         world.Bits         // by patch: where a creature might notice a miner
	batChunks       world.Grid[uint64] // stamped where a candle might disturb a bat
	bats            *steer.Grid
	candles         *steer.Grid
	bodies          []steer.Body
	territoryFinder territoryFinder
}

// A threat is the note on a tile that some knocker could soon walk to.
type threat struct {
	stamp   uint64
	knocker *Creature // the one most to be feared
	ticks   int32     // of walking from it
	miner   int32     // the first who stands here, or 0
	hunting bool
}

func (t *threat) worseThan(other *threat) bool {
	if t.hunting != other.hunting {
		return t.hunting
	}
	return t.ticks < other.ticks
}

// A sighting is a miner whom a knocker could walk to. The zero sighting is of nobody.
type sighting struct {
	miner, ticks int
	at           world.Point
	body         steer.Body
}

func newSenses(width, height int) senses {
	return senses{
		threats:    world.NewSparse[threat](width, height),
		batChunks:  world.NewGrid[uint64](width/world.ChunkSide+1, height/world.ChunkSide+1),
		inRange:    world.NewBits(width/patchSide+1, height/patchSide+1),
		threatened: world.NewBits(width/patchSide+1, height/patchSide+1),
		patches:    world.Rect{Max: patchOf(world.Pt(width, height))},
		bats:       steer.NewGrid(flockRadius),
		candles:    steer.NewGrid(candleRadius),
	}
}

// MarkRanges works out, for InRange, where the creatures might notice a miner on this tick.
func (w *Wildlife) MarkRanges() {
	const slack = 2 // between a miner's tile and his body
	s := &w.senses
	s.inRange.Clear()
	for _, c := range w.creatures {
		near := world.Only(c.at).Grow(candleRadius.Floor() + 2)
		if c.Kind == Knocker {
			near = s.territoryOf(c).bounds().Grow(slack)
		}
		s.inRange.Fill(world.Between(patchOf(near.Min), patchOf(near.Max)).Clip(s.patches))
	}
}

// patchSide is the side of the squares by which the senses rule out most of the mine.
const patchSide = 4

func patchOf(p world.Point) world.Point { return world.Pt(p.X/patchSide, p.Y/patchSide) }

// InRange reports whether Prepare needs to be told of a miner whose body is on a tile.
func (w *Wildlife) InRange(p world.Point) bool { return w.senses.inRange.Has(patchOf(p)) }

// Prepare begins a tick. The miners must be in order of id, and the slice is not kept.
// A miner who is far from every creature costs two look-ups.
func (w *Wildlife) Prepare(miners []Miner) {
	s := &w.senses
	s.stamp++
	s.threatened.Clear()
	s.bodies = s.bodies[:0]
	for _, c := range w.creatures {
		if c.Kind == Bat {
			s.noteBat(c)
		} else {
			s.noteKnocker(c)
		}
	}
	s.bats.Rebuild(s.bodies)

	s.bodies = s.bodies[:0]
	for i := range miners {
		m := &miners[i]
		if s.batChunks.At(chunkOf(m.At)) == s.stamp {
			s.bodies = append(s.bodies, m.seen())
		}
		if here := s.threats.At(m.At); here.stamp == s.stamp && here.miner == 0 {
			s.threats.Ref(m.At).miner = int32(m.ID)
		}
	}
	s.candles.Rebuild(s.bodies)

	for _, c := range w.creatures {
		if c.Kind == Knocker {
			c.noticed = s.sight(c, miners)
		}
	}
}

func chunkOf(p world.Point) world.Point { return world.Pt(p.X/world.ChunkSide, p.Y/world.ChunkSide) }

func (s *senses) noteBat(c *Creature) {
	if !c.bat.Hanging {
		s.bodies = append(s.bodies, c.body.Seen(c.ID))
	}
	near := world.Only(c.at).Grow(candleRadius.Floor() + 2)
	for chunk := range world.Between(chunkOf(near.Min), chunkOf(near.Max)).Clip(s.batChunks.Bounds()).Points() {
		*s.batChunks.Ref(chunk) = s.stamp
	}
}

func (s *senses) territoryOf(c *Creature) territory {
	if len(c.territory) == 0 || c.territory[0].at != c.at {
		c.territory = s.territoryFinder.find(c.territory, c.wild.habitat.Walks, c.at, c.knocker.Top)
	}
	return c.territory
}

func (s *senses) noteKnocker(c *Creature) {
	territory := s.territoryOf(c)
	if c.isHarmless() {
		return
	}
	c.seen = c.body.Seen(c.ID)
	hunting := c.knocker.Quarry != 0
	for _, step := range territory {
		if !hunting && step.ticks > noticeRange {
			break
		}
		s.threatened.Set(patchOf(step.at), true)
		here := s.threats.Ref(step.at)
		ours := threat{stamp: s.stamp, knocker: c, ticks: int32(step.ticks), hunting: hunting}
		if here.stamp != s.stamp || ours.worseThan(here) {
			*here = ours
		}
	}
}

// sight finds a knocker's quarry or, if it has none, the nearest miner in the dark.
func (s *senses) sight(c *Creature, miners []Miner) sighting {
	if quarry, hunting := c.Quarry(); hunting {
		if i, found := findMiner(miners, quarry); found {
			if step := c.territory.find(miners[i].At); step >= 0 {
				return sighting{quarry, c.territory[step].ticks, miners[i].At, miners[i].seen()}
			}
		}
		return sighting{}
	}
	for _, step := range c.territory {
		if step.ticks > noticeRange || c.isHarmless() {
			break
		}
		if miner := s.threats.At(step.at).miner; miner != 0 && c.wild.dark(step.at) {
			i, _ := findMiner(miners, int(miner))
			return sighting{int(miner), step.ticks, step.at, miners[i].seen()}
		}
	}
	return sighting{}
}

func findMiner(miners []Miner, id int) (index int, found bool) {
	return slices.BinarySearchFunc(miners, id, func(m Miner, id int) int { return cmp.Compare(m.ID, id) })
}

// Threat returns the motion of the knocker that a miner on a tile should fear, as of the last Prepare: the nearest
// that is hunting within 14 tiles' walk or else, if the tile is dark, the nearest within 5. One that
// is sulking or fed harms nobody, and does not count.
func (w *Wildlife) Threat(at world.Point) (knocker steer.Body, hunting, ok bool) {
	if !w.senses.threatened.Has(patchOf(at)) {
		return steer.Body{}, false, false
	}
	here := w.senses.threats.At(at)
	if here.stamp != w.senses.stamp {
		return steer.Body{}, false, false
	}
	feared := here.hunting || here.ticks <= fearRange && w.dark(at)
	if !feared {
		return steer.Body{}, false, false
	}
	return here.knocker.seen, here.hunting, true
}
