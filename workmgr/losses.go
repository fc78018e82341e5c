package workmgr

import (
	"math/bits"
	"slices"

	"wheal/world"
)

// losses returns the tiles that the subject's step takes the footing from, and those that it cuts
// off from all that was joined to them. The cost follows the smaller side of any cut.
func (f *future) losses() (dropped, cutOff []world.Point) {
	var room [12]world.Point
	dropped, seeds := f.severed(room[:0])
	// The seeds were joined before, so if none has met an anchor, the last one left is the way home.
	anchorMet := false
	for limit := 8; len(seeds) > 1 || anchorMet && len(seeds) > 0; limit += limit / 2 {
		seed, others := seeds[0], seeds[1:]
		if anchorMet {
			others = nil
		}
		end := f.flood(seed, others, limit)
		seeds = slices.DeleteFunc(seeds, f.flooded.Has)
		switch end {
		case ranDry:
			cutOff = append(cutOff, f.edge...)
		case metAnchor:
			anchorMet = true
		case gaveUp:
			seeds = append(seeds, seed)
		}
	}
	return dropped, cutOff
}

// severed returns the tiles that lose their footing, and appends to seeds those that keep it and lose a move.
func (f *future) severed(seeds []world.Point) (dropped, _ []world.Point) {
	at := f.subject.At
	f.ahead = false
	was := f.shapeAt(at)
	f.ahead = true
	switch was &^ f.shapeAt(at) {
	case 0:
		return nil, seeds
	case world.Floor:
		return f.undermined(at.Above(), seeds)
	}
	for p := range world.Only(at).Affected().Points() {
		f.ahead = false
		before, stood := f.movesAt(p)
		if f.ahead = true; !stood {
			continue
		}
		if after, stands := f.movesAt(p); !stands {
			dropped = append(dropped, p)
		} else if before&^after != 0 {
			seeds = append(seeds, p)
		}
	}
	return dropped, seeds
}

// undermined is severed for digging, the commonest step by far, which can harm only the tile above.
func (f *future) undermined(above world.Point, seeds []world.Point) (dropped, _ []world.Point) {
	if f.effort++; f.shapeAt(above)&(world.Open|world.Rungs) != world.Open {
		return nil, seeds
	}
	f.ahead = false
	moves, _ := f.movesAt(above)
	for f.ahead = true; moves != 0; moves &= moves - 1 {
		seeds = append(seeds, above.Add(world.Directions[bits.TrailingZeros8(moves)]))
	}
	return []world.Point{above}, seeds
}
