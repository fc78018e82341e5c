package water

import (
	"math/bits"
	"slices"

	"wheal/world"
	"wheal/world/timeslice"
)

// endless is more water than any map holds.
const endless int64 = 1 << 50

// A hollow is a run of open tiles from wall to wall, in a forecast.
type hollow struct {
	run
	water  int64 // that it has
	drains int64 // what can leave it by outfalls and pumps
	under  []int // the hollows that it opens into
	basin  int
	lying  stream // the water that is in it now
	pumps  span   // where engines draw from it

	depth  int
	passed bool
}

// findHollows finds the hollows that water could get to from some tiles. It leaves out those that lie over all of it.
func (f *Forecaster) findHollows(from []world.Point, springs []Spring) {
	f.unsorted = f.unsorted[:0]
	top := world.MaxSide // the highest row that water is known to reach
	for _, s := range springs {
		top = min(top, s.Table)
	}
	var higher []world.Point // dry tiles over that row
	for len(from) > 0 {
		p := from[len(from)-1]
		from = from[:len(from)-1]
		switch {
		case !f.isOpen(p) || f.visited.has(p):
		case p.Y < top && f.waterIn(p) == 0:
			higher = append(higher, p)
		default:
			h := f.hollowThrough(p)
			f.unsorted = append(f.unsorted, h)
			from = f.appendNeighbours(from, h.run)
			if h.water > 0 && p.Y < top {
				top = p.Y
				from, higher = append(from, higher...), higher[:0]
			}
		}
	}
	f.sortHollows()
	for i := range f.hollows {
		h := &f.hollows[i]
		f.visited.setRun(h.run, false)
		first, _ := f.hollowAt(world.Pt(h.left, h.y+1))
		end := first
		for end < len(f.hollows) && f.hollows[end].y == h.y+1 && f.hollows[end].left <= h.right {
			end++
		}
		h.under = f.indices[first:end]
	}
}

// sortHollows puts the hollows in reading order. They are large, so it sorts keys that stand for them.
func (f *Forecaster) sortHollows() {
	const indexBits = 32
	f.keys, f.hollows = f.keys[:0], f.hollows[:0]
	for i := range f.unsorted {
		h := &f.unsorted[i]
		f.keys = append(f.keys, world.KeyAt(0, world.Pt(h.right, h.y))<<indexBits|int64(i))
	}
	slices.Sort(f.keys)
	for i, key := range f.keys {
		f.hollows = append(f.hollows, f.unsorted[key&(1<<indexBits-1)])
		f.keys[i] = key >> indexBits
	}
	for len(f.indices) < len(f.hollows) {
		f.indices = append(f.indices, len(f.indices))
	}
}

func (f *Forecaster) hollowThrough(p world.Point) hollow {
	h := hollow{run: runThrough(p, f.openTiles), lying: stream{where: noSpan}, pumps: noSpan}
	timeslice.Spend(1 + h.width()/64)
	f.visited.setRun(h.run, true)
	f.noteFog(world.Pt(h.left-1, p.Y))
	f.noteFog(world.Pt(h.right+1, p.Y))
	for i, mask := range h.masks() {
		if wet := f.runningTiles(i, h.y) & mask; wet != 0 {
			h.water += f.unitsAmong(wet, i, h.y)
			columns := span{i*64 + bits.TrailingZeros64(wet), i*64 + bits.Len64(wet) - 1}
			h.lying = stream{where: h.lying.where.union(columns), units: h.water}
		}
		if f.layer.outfalls.word(i, h.y)&f.seenOpen(i, h.y)&mask != 0 {
			h.drains = endless
		}
	}
	return h
}

// runningTiles returns the tiles of a word in which waterIn finds any.
func (f *Forecaster) runningTiles(i, y int) uint64 {
	wet := f.layer.wet.word(i, y) & f.seenOpen(i, y)
	for p := range tilesOf(wet&^f.layer.full.word(i, y), i, y) {
		if f.layer.Depth(p) < leastDrop {
			wet &^= 1 << (p.X & 63)
		}
	}
	return wet
}

// unitsAmong returns the water in some tiles of a word.
func (f *Forecaster) unitsAmong(wet uint64, i, y int) int64 {
	full := wet & f.layer.full.word(i, y)
	total := Full * bits.OnesCount64(full)
	for p := range tilesOf(wet&^full, i, y) {
		units := f.layer.Depth(p)
		if f.lookingAhead && units <= flowPerPulse && f.layer.Falling(p) {
			units = 1 // while a stream runs, as much again will be on its way
		}
		if units <= FilmDepth {
			f.film += int64(units)
		}
		total += units
	}
	return int64(total)
}

// appendNeighbours appends some tiles of each hollow over and under a run, with a wet one if it has any there.
func (f *Forecaster) appendNeighbours(tiles []world.Point, r run) []world.Point {
	for _, y := range [2]int{r.y - 1, r.y + 1} {
		for i, mask := range r.masks() {
			open := f.openTiles(i, y) & mask
			hidden := f.layer.wet.word(i, y) & mask &^ open &^ f.seenOpen(i, y)
			f.unknown = f.unknown || hidden != 0
			if open &^= f.visited.word(i, y); open != 0 {
				tiles = appendTiles(tiles, firstOfEachRun(open)|firstOfEachRun(open&f.runningTiles(i, y)), i, y)
			}
		}
	}
	return tiles
}

// hollowAt returns the hollow that holds a tile, or else the first one after it in reading order.
func (f *Forecaster) hollowAt(p world.Point) (index int, found bool) {
	index, _ = slices.BinarySearch(f.keys, world.KeyAt(0, p))
	return index, index < len(f.hollows) && f.hollows[index].area().Contains(p)
}

// addDrains lets water leave by the engines that would carry it off, and by the drains of a change.
func (f *Forecaster) addDrains(c Change) {
	add := func(p world.Point, units int64) {
		if i, found := f.hollowAt(p); found && units > 0 {
			f.hollows[i].pumps = f.hollows[i].pumps.union(span{p.X, p.X})
			f.hollows[i].drains = min(endless, f.hollows[i].drains+units)
		}
	}
	for _, p := range c.Drains {
		add(p, endless)
	}
	for _, pump := range f.layer.pumps {
		if c.Ahead > 0 {
			add(pump.Foot(), f.liftedBy(pump, c))
		} else if f.layer.CarriesOff(pump) {
			add(pump.Foot(), endless)
		}
	}
}

// liftedBy returns what a pump can take out of the mine in the time ahead. A forecast pours all the water down at once, but the
// streams on the levels come no faster than they do now. So an engine that is keeping up with them is credited with them.
func (f *Forecaster) liftedBy(pump Pump, c Change) int64 {
	l := f.layer
	rate, ticks := l.clearingRate(pump, true, c.Stopped), l.runsFor(pump, c.Ahead)
	keepsUp := pump.Engine && (!pump.ByWheel() || l.Lifted(pump) > 0) && l.Band(pump.Foot()) == Dry
	if keepsUp && rate > 0 && ticks == c.Ahead {
		return unitsIn(rate, ticks) + f.film
	}
	return unitsIn(rate, ticks)
}

func unitsIn(rate, ticks int) int64 { return int64(rate) * int64(ticks) / world.TicksPerSecond }

// CarriesOff reports whether an engine works a pump, and its water leaves the mine: by itself, or by the stages over it.
func (l *Layer) CarriesOff(pump Pump) bool { return l.clearingRate(pump, false, nil) > 0 }

// clearingRate returns the units a second that a pump and the stages over it can take out of the mine. It counts those
// that are being worked by hand only if it is asked to, and none whose top is listed as stopped.
func (l *Layer) clearingRate(pump Pump, byHand bool, stopped []world.Point) int {
	hasPower := pump.Engine && !(l.starved && l.burnsFuel(pump)) && !l.lacksStream(pump)
	hasHands := byHand && pump.ByHand() && l.isManned(pump)
	if !hasPower && !hasHands || slices.Contains(stopped, pump.Top()) {
		return 0
	}
	to, outlet := l.Outlet(pump)
	if outlet == CarriedOff {
		return pump.Rate()
	}
	if step := to.X - pump.Top().X; step != 0 {
		at, _ := followLevel(l.mine.Tiles.At, to, step, world.Structure.IsPump)
		if next, isStage := l.PumpAt(at); isStage && next.Top().Y < pump.Top().Y {
			return min(pump.Rate(), l.clearingRate(next, byHand, stopped))
		}
	}
	return 0
}
