package safety

import (
	"math"
	"slices"

	"wheal/world"
)

type floodEnd uint8

const (
	ranDry floodEnd = iota
	metAnchor
	metAll
	gaveUp
)

// flood spreads from a tile until it meets an anchor, or all of some other tiles if any are given.
// It leaves what it covered in the checker's flood and flooded.
func (f *future) flood(from world.Point, others []world.Point, limit int) floodEnd {
	c := f.checker
	c.flooded.Clear()
	c.flooded.Add(from)
	c.flood = append(c.flood[:0], from)
	unmet := len(others)
	for i := 0; i < len(c.flood); i++ {
		p := c.flood[i]
		if f.isAnchor(p) {
			return metAnchor
		}
		if i == limit {
			return gaveUp
		}
		for moves, _ := f.movesAt(p); moves != 0; moves &= moves - 1 {
			q := firstMove(p, moves)
			if !c.flooded.Add(q) {
				continue
			}
			c.flood = append(c.flood, q)
			if slices.Contains(others, q) {
				unmet--
				if unmet == 0 {
					return metAll
				}
			}
		}
	}
	return ranDry
}

// isAnchor reports whether a tile is sure to be home, whatever is done.
func (f *future) isAnchor(p world.Point) bool {
	if f.dry { // the book's anchors know nothing of rising water
		return p == f.tiles.Depot()
	}
	return f.book.Anchored(p) || f.knownHome != nil && f.knownHome.Has(p)
}

// isHome reports whether a worker at p could walk to the depot.
func (f *future) isHome(p world.Point) bool {
	return f.footing(p) && f.flood(p, nil, math.MaxInt) == metAnchor
}

// losses returns the tiles that the subject's step takes the footing from, and those that it cuts
// off from all that was joined to them. The cost follows the smaller side of any cut.
func (f *future) losses() (dropped, cutOff []world.Point) {
	var room [12]world.Point
	dropped, seeds := f.severed(room[:0])
	if f.fenced {
		seeds = slices.DeleteFunc(seeds, f.checker.from.Terrain.KeptOut) // those were joined to none of the rest
	}
	if f.dry {
		seeds = slices.DeleteFunc(seeds, f.checker.hasDeadline)
	}
	// The seeds were joined before, so if none has met an anchor, the last one left is the way home.
	anchorMet := false
	for limit := 8; len(seeds) > 1 || anchorMet && len(seeds) > 0; limit += limit / 2 {
		seed, others := seeds[0], seeds[1:]
		if anchorMet {
			others = nil
		}
		end := f.flood(seed, others, limit)
		seeds = slices.DeleteFunc(seeds, f.checker.flooded.Has)
		switch end {
		case ranDry:
			cutOff = append(cutOff, f.checker.flood...)
		case metAnchor:
			anchorMet = true
		case gaveUp:
			seeds = append(seeds, seed)
		}
	}
	return dropped, cutOff
}

// cutOffBesides returns the tiles that the subject's step cuts off from home, other than those known to be lost.
func (f *future) cutOffBesides(lost []world.Point, isHomeNow func(world.Point) bool) []world.Point {
	_, cutOff := f.losses()
	known := f.checker.marked
	known.Clear()
	for _, p := range lost {
		known.Add(p)
	}
	return slices.DeleteFunc(cutOff, func(p world.Point) bool { return known.Has(p) || !isHomeNow(p) })
}

// severed returns the tiles that lose their footing, and appends to seeds those that keep it and lose a move.
func (f *future) severed(seeds []world.Point) (dropped, _ []world.Point) {
	at := f.subject.At
	f.subjectDone = false
	was := f.shapeAt(at)
	f.subjectDone = true
	switch was &^ f.shapeAt(at) {
	case 0:
		return nil, seeds
	case world.Floor:
		return f.undermined(at.Above(), seeds)
	}
	for p := range world.Only(at).Affected().Points() {
		before, stood := f.movesWithoutSubject(p)
		if !stood {
			continue
		}
		after, stands := f.movesAt(p)
		if !stands {
			dropped = append(dropped, p)
		} else if before&^after != 0 {
			seeds = append(seeds, p)
		}
	}
	return dropped, seeds
}

// undermined is severed for digging, the commonest step by far, which can harm only the tile above.
func (f *future) undermined(above world.Point, seeds []world.Point) (dropped, _ []world.Point) {
	f.effort++
	if f.shapeAt(above)&(world.Open|world.Rungs) != world.Open {
		return nil, seeds
	}
	for moves, _ := f.movesWithoutSubject(above); moves != 0; moves &= moves - 1 {
		seeds = append(seeds, firstMove(above, moves))
	}
	return []world.Point{above}, seeds
}

func (f *future) movesWithoutSubject(p world.Point) (moves uint8, footing bool) {
	f.subjectDone = false
	moves, footing = f.movesAt(p)
	f.subjectDone = true
	return moves, footing
}
