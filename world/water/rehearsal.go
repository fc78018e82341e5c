package water

import (
	"slices"

	"wheal/world"
)

const (
	// effortPerTick is how many tiles may move in a rehearsal, for each tick that it is asked to run.
	effortPerTick = 100
	// nearlyDeep is counted as deep, since the mine will not stand quite still while the real water runs.
	nearlyDeep = DeepDepth - bandLag
	// dribble is how much more than the springs give may gather in one period of the gauges, once a surge is spent.
	dribble = 30
)

// A Rehearsal is what came of running the water in a copy of the mine. A forecast says only where water ends up,
// and this says where it is deep on the way.
type Rehearsal struct {
	Arrivals []Arrival // at the tiles that turned deep, the first first
	Ticks    int       // for which it ran
	Spent    bool      // the water had run its course by then
}

// An Arrival says how many ticks into a rehearsal a tile was too wet to run in, and too deep to stand in.
type Arrival struct {
	At           world.Point
	Wading, Deep int
}

// Rehearse copies the water as it is on a tick, and runs it on for some more, in the wettest weather and with no more fuel.
// If a change opens tiles, it stops when their surge is spent, and if it closes some, when the water rests.
// It costs by all the wet tiles of the map, and by those that move, and stops early if very many do.
func (l *Layer) Rehearse(tick, ticks int, c Change) (r Rehearsal) {
	stage, tooDeep := l.understudy(), nearlyDeep
	if l.AtRest() && len(c.Opened) == 0 {
		tooDeep = DeepDepth // what a wall pushes aside is known to the unit
	}
	wading, deep := map[world.Point]int{}, map[world.Point]bool{}
	reached, lastReached := map[world.Point]bool{}, 0 // by more than a stream
	stage.rehearsing = func(p world.Point) {
		depth := stage.Depth(p)
		if depth > FilmDepth && l.Depth(p) <= FilmDepth && !reached[p] {
			reached[p], lastReached = true, r.Ticks
		}
		if _, noted := wading[p]; !noted && depth >= WadingDepth && l.Band(p) == Dry {
			wading[p] = r.Ticks
		}
		if depth >= tooDeep && depth > l.Depth(p) && l.Band(p) != Deep && !deep[p] {
			deep[p] = true
			r.Arrivals = append(r.Arrivals, Arrival{p, wading[p], r.Ticks})
		}
	}
	for _, hole := range c.Opened {
		stage.openHole(hole)
	}
	for _, wall := range c.Closed {
		stage.raiseWall(wall)
	}
	risen := stage.books.Risen
	for effort := 0; !r.Spent && r.Ticks < ticks && effort < ticks*effortPerTick; effort += len(stage.awake) / pulseTicks {
		r.Ticks++
		stage.Step(tick+r.Ticks, func() int { return 100 })
		r.Spent = len(c.Closed) > 0 && stage.AtRest()
		if len(c.Opened) > 0 && (tick+r.Ticks)%gaugeTicks == 0 {
			isSpreading := r.Ticks-lastReached <= gaugeTicks // along a level, it may gather less than the springs give
			r.Spent = !isSpreading && int64(stage.gauges.gained) <= stage.books.Risen-risen+dribble
			risen = stage.books.Risen
		}
	}
	return r
}

func (l *Layer) openHole(hole world.Point) {
	l.open.set(hole, true)
	for p := range world.Only(hole).Grow(1).Points() {
		l.wake(p)
	}
}

func (l *Layer) raiseWall(wall world.Point) {
	depth := l.Depth(wall)
	l.open.set(wall, false)
	l.isAwake.set(wall, false)
	l.awake = slices.DeleteFunc(l.awake, func(p world.Point) bool { return p == wall })
	l.change(wall, -depth)
	l.pushAside([]world.Point{wall}, depth)
	l.announce()
}

// understudy returns a copy of the layer that can be run without the colony's hearing of it.
func (l *Layer) understudy() *Layer {
	tiles, stage := l.mine.Tiles, *l
	stage.mine.Alarm, stage.watchers, stage.floods = nil, nil, nil
	if l.mine.Stoke != nil {
		stage.mine.Stoke = func(world.Structure) bool { return false }
	}
	for _, set := range []*bitRows{&stage.open, &stage.wet, &stage.full, &stage.isAwake} {
		set.words = slices.Clone(set.words)
	}
	stage.awake, stage.manned = slices.Clone(l.awake), slices.Clone(l.manned)
	stage.gauges = gauges{filling: map[gauge]int{}}
	stage.pulse = pulse{done: newBitRows(tiles), tracer: tracer{visited: newBitRows(tiles)}}
	stage.cells = world.NewSparse[cell](tiles.Width(), tiles.Height())
	for p := range l.WetIn(tiles.Bounds()) {
		*stage.cells.Ref(p) = l.cells.At(p)
	}
	return &stage
}
