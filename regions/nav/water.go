package nav

import "wheal/world"

// Water changes the moves in three ways. Wading is slow, and deep water is not entered. Ground that is closing,
// because water will soon drown it or cut it off, is fenced as a keep-out zone is.

// SetWater gives each of some tiles the mark that markOf returns for it: world.Wading, world.Deep or none.
// It returns the areas in which deep water came or went.
func (t *Terrain) SetWater(tiles []world.Point, markOf func(world.Point) world.Mark) (reshaped []world.Rect) {
	var changed []world.Rect
	for _, p := range tiles {
		wading, deep := markOf(p) == world.Wading, markOf(p) == world.Deep
		if deep != t.tiles.Marked(p, world.Deep) {
			reshaped = appendToRuns(reshaped, p)
		} else if wading == t.tiles.Marked(p, world.Wading) {
			continue
		}
		t.tiles.SetMark(p, world.Wading, wading)
		t.tiles.SetMark(p, world.Deep, deep)
		changed = appendToRuns(changed, p)
	}
	t.repairAll(changed)
	return reshaped
}

// Closing reports whether water will soon drown a tile, or cut it off.
func (t *Terrain) Closing(p world.Point) bool { return t.zoned && t.tiles.Marked(p, world.Closing) }

// SetClosing fences some tiles off, or opens them again. It is quickest if they are in reading order.
func (t *Terrain) SetClosing(tiles []world.Point, closing bool) {
	if len(tiles) > 0 && !t.zoned {
		t.allowForZones()
	}
	var changed []world.Rect
	for _, p := range tiles {
		t.tiles.SetMark(p, world.Closing, closing)
		changed = appendToRuns(changed, p)
	}
	t.repairAll(changed)
}

// SameSide reports whether no fence, of a keep-out zone or of closing ground, would part two neighbours.
func (t *Terrain) SameSide(a, b world.Point) bool { return t.side(a) == t.side(b) }

func (t *Terrain) side(p world.Point) (side world.Mark) {
	if t.KeptOut(p) {
		side |= world.KeepOut
	}
	if t.Closing(p) {
		side |= world.Closing
	}
	return side
}

// LeaveBy returns the last tick on which one can set out for home from a tile, if rising water sets any.
func (t *Terrain) LeaveBy(p world.Point) (tick int, limited bool) {
	tick, limited = t.deadlines[p]
	return tick, limited
}

// AnyDeadline reports whether rising water sets a time to leave any tile.
func (t *Terrain) AnyDeadline() bool { return len(t.deadlines) > 0 }

// SetDeadlines replaces all that LeaveBy returns.
func (t *Terrain) SetDeadlines(deadlines map[world.Point]int) { t.deadlines = deadlines }

func (t *Terrain) repairAll(areas []world.Rect) {
	t.graph.RepairAll(areas...)
	if t.zoned {
		t.unfenced.RepairAll(areas...)
	}
}

// appendToRuns adds a tile to the last of some runs along rows, or starts another.
func appendToRuns(runs []world.Rect, p world.Point) []world.Rect {
	if last := len(runs) - 1; last >= 0 && runs[last].Max == p.Sub(world.Pt(1, 0)) {
		runs[last].Max = p
		return runs
	}
	return append(runs, world.Only(p))
}
