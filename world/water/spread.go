package water

import "slices"

// Water that comes into a hollow runs along it only as far as the first hole that takes it all.
//
//	####H######    A stream that falls down the shaft
//	....H......    passes this level by,
//	#..#H######    and the pit stays dry.

// creep is how many tiles a stream may get past the point at which a pump catches up with it.
const creep = 2

// A span is some columns of a row, ends included.
type span struct{ left, right int }

var noSpan = span{left: 1 << 30, right: -1}

func (s span) isEmpty() bool      { return s.left > s.right }
func (s span) union(t span) span  { return span{min(s.left, t.left), max(s.right, t.right)} }
func (s span) within(t span) span { return span{max(s.left, t.left), min(s.right, t.right)} }
func (h *hollow) columns() span   { return span{h.left, h.right} }

// A stream is some water, and where it lies in a hollow or comes into it.
type stream struct {
	hollow int
	where  span
	units  int64
}

// addStream brings water into a basin. Streams that meet become one.
func (b *basin) addStream(s stream) {
	for i := range b.streams {
		if other := &b.streams[i]; other.hollow == s.hollow && !other.where.within(s.where).isEmpty() {
			other.where, other.units = other.where.union(s.where), min(endless, other.units+s.units)
			return
		}
	}
	b.streams = append(b.streams, s)
}

// runOff lets some water down from a basin into each one under it that the water can get to. It returns how much they hold.
func (f *Forecaster) runOff(b *basin, water int64) (held int64) {
	if water == 0 || len(b.under) == 0 {
		return 0
	}
	f.gatherStreams(b)
	// Each basin that turns out to overflow lets the streams go farther.
	for again := true; again; {
		f.falls, again = f.falls[:0], false
		for _, under := range b.under {
			f.basins[under].offered = 0
		}
		for _, s := range b.streams {
			f.follow(b, s, water)
		}
		for _, index := range b.under {
			under := &f.basins[index]
			if under.offered = min(under.offered, water); !under.overflows && !f.takesAll(under, under.offered) {
				under.overflows, again = true, true
			}
		}
	}
	for _, fall := range f.falls {
		if under := &f.basins[f.hollows[fall.hollow].basin]; under.room > 0 {
			f.hollows[fall.from].passed, f.hollows[fall.hollow].passed = true, true
			under.addStream(fall.stream)
		}
	}
	for _, index := range b.under {
		under := &f.basins[index]
		under.inflow = min(under.offered, max(under.room, 0))
		held += under.inflow
	}
	return held
}

// A fall is a stream as it leaves one hollow for another under it.
type fall struct {
	from int
	stream
}

// gatherStreams adds to a basin's streams the water that lies in it, and the water that springs send up from under it.
func (f *Forecaster) gatherStreams(b *basin) {
	for _, i := range b.hollows {
		h := &f.hollows[i]
		if h.lying.units > 0 {
			b.addStream(stream{i, h.lying.where, h.lying.units})
		}
		for _, lower := range h.under {
			if under := &f.basins[f.hollows[lower].basin]; under.room < 0 && !under.overflows {
				under.overflows = true
				b.addStream(stream{i, h.columns().within(f.hollows[lower].columns()), -under.room})
			}
		}
	}
}

// takesAll reports whether some water can run into a basin without ever backing up over it. A lake that is let go
// comes quicker than it is drained.
func (f *Forecaster) takesAll(b *basin, water int64) bool {
	if f.lookingAhead {
		return water <= b.room
	}
	return water <= b.storage
}

// follow offers a stream to each basin that it comes to. Where one overflows, it goes on from every hole over that one.
func (f *Forecaster) follow(b *basin, s stream, water int64) {
	s.units = min(s.units, water)
	first := len(f.falls)
	f.branches, f.met = append(f.branches[:0], s), f.met[:0]
	for next := 0; next < len(f.branches); next++ {
		branch := f.branches[next]
		reach := f.reachOf(branch, water)
		for _, i := range f.hollows[branch.hollow].under {
			where, index := reach.within(f.hollows[i].columns()), f.hollows[i].basin
			if where.isEmpty() {
				continue
			}
			fell := fall{branch.hollow, stream{i, where, s.units}}
			if !slices.Contains(f.falls[first:], fell) {
				f.falls = append(f.falls, fell)
			}
			if slices.Contains(f.met, index) {
				continue
			}
			f.met = append(f.met, index)
			f.basins[index].offered += s.units
			if f.basins[index].overflows {
				f.branchOver(b, index, s.units)
			}
		}
	}
}

// branchOver starts a branch at each hole of a basin that leads to one under it.
func (f *Forecaster) branchOver(b *basin, under int, units int64) {
	for _, i := range b.hollows {
		for _, lower := range f.hollows[i].under {
			if f.hollows[lower].basin == under {
				f.branches = append(f.branches, stream{i, f.hollows[i].columns().within(f.hollows[lower].columns()), units})
			}
		}
	}
}

// reachOf returns how far along its hollow a stream would run.
func (f *Forecaster) reachOf(s stream, water int64) span {
	h := &f.hollows[s.hollow]
	reach := h.columns()
	if isPumpedDry := f.lookingAhead && !h.pumps.isEmpty() && water <= h.drains; isPumpedDry {
		// A pump stops it on that side only. On the other, each stroke leaves puddles by which it gets farther the next time.
		caught := h.pumps.union(s.where)
		if h.pumps.left <= s.where.right {
			reach.left = max(reach.left, caught.left-creep)
		}
		if h.pumps.right >= s.where.left {
			reach.right = min(reach.right, caught.right+creep)
		}
	}
	for _, i := range h.under {
		lower := &f.hollows[i]
		if f.basins[lower.basin].overflows {
			continue
		}
		if lower.left <= s.where.left {
			reach.left = max(reach.left, min(lower.right, s.where.left))
		}
		if lower.right >= s.where.right {
			reach.right = min(reach.right, max(lower.left, s.where.right))
		}
	}
	return reach
}
