package wild

import (
	"slices"

	"wheal/regions"
	"wheal/world"
)

const (
	beatTiles = 14 // how far a beat can run on the level
	beatTicks = beatTiles * 10
	beatSide  = 2*beatTiles + 1
)

// A beat is every tile that a knocker could soon walk to, nearest first, beginning with its own.
// One small search serves for noticing, chasing, wandering and being feared. It takes no account of
// light, so it holds until the knocker moves or a tile changes, and need not be saved.
type beat []stop

type stop struct {
	at    world.Point
	ticks int // of a miner's walking
	via   int // the stop before this one
}

// find returns the index of a tile's stop, or -1.
func (b beat) find(p world.Point) int {
	return slices.IndexFunc(b, func(s stop) bool { return s.at == p })
}

// toward returns the first tile on the way to a goal. ok is false on the goal, and if it is off the beat.
func (b beat) toward(goal world.Point) (next world.Point, ok bool) {
	i := b.find(goal)
	if i <= 0 {
		return next, false
	}
	for b[i].via != 0 {
		i = b[i].via
	}
	return b[i].at, true
}

// darkTo reports whether the whole way to a stop is dark.
func (b beat) darkTo(i int, w *Wildlife) bool {
	for i != 0 && w.dark(b[i].at) {
		i = b[i].via
	}
	return i == 0
}

// A surveyor is the scratch memory for finding beats.
type surveyor struct {
	frontier world.Queue[stop]
	settled  [beatSide][beatSide]bool
}

// survey returns the beat from a tile, in the memory of an old one. It takes in no row above top.
func (s *surveyor) survey(old beat, walks *regions.Graph, from world.Point, top int) beat {
	b := old[:0]
	settled := func(p world.Point) *bool { return &s.settled[p.Y-from.Y+beatTiles][p.X-from.X+beatTiles] }
	clear(s.settled[:])
	s.frontier.Clear()
	s.frontier.Push(world.KeyAt(0, from), stop{at: from})
	for s.frontier.Len() > 0 {
		_, here := s.frontier.Pop()
		if *settled(here.at) {
			continue
		}
		*settled(here.at) = true
		for _, step := range world.Directions {
			to := here.at.Add(step)
			cost, ok := walks.MoveCost(here.at, to)
			if ticks := here.ticks + cost; ok && ticks <= beatTicks && to.Y >= top && !*settled(to) {
				s.frontier.Push(world.KeyAt(ticks, to), stop{to, ticks, len(b)})
			}
		}
		b = append(b, here)
	}
	return b
}
