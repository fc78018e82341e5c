package foreman

import (
	"fmt"
	"slices"

	"wheal/game/internal/foreman/policy"
	"wheal/workmgr"
	"wheal/world"
)

// On a sett the rock is slow and wet, so he orders only a little ahead of the miners, and takes a lode only once a level
// runs under it. The water of every stope then finds the shaft.
//
//	H.......**mmm###     This lode is worked down to the upper level, and waits there
//	H########**#####
//	H.....mmm#**####     until the lower one has come.

const (
	stretch      = 8 // tiles that he orders at a time
	orderedAhead = 2 // tiles left on order, at which he orders more
	leastReach   = 42
	seawardReach = 16 // more, where the lodes are rich under the sea
	drainsWithin = 4  // columns beyond the face of a level, from which water would still find it
)

// A heading is the level on one side of the shaft.
type heading struct {
	junction world.Point
	step     int  // the way that it runs
	open     int  // tiles, unbroken from the shaft
	ordered  int  // likewise, with those that are on order
	through  bool // it has come out into the open air
}

func (h heading) at(distance int) world.Point { return h.junction.Add(world.Pt(h.step*distance, 0)) }

func (s *survey) findHeadings() (headings []heading) {
	for _, junction := range s.shaft.junctions {
		if s.below.HasSett && s.tiles.At(junction).Climbable() {
			headings = append(headings, s.findHeading(junction, -1), s.findHeading(junction, 1))
		}
	}
	return headings
}

func (s *survey) findHeading(junction world.Point, step int) heading {
	h := heading{junction: junction, step: step}
	for h.ordered < longestLevel && !h.through {
		p := h.at(h.ordered + 1)
		isOpen := !s.tiles.At(p).Solid()
		if !isOpen && s.work.OrderAt(p) == nil {
			break
		}
		if isOpen && h.open == h.ordered {
			h.open++
		}
		h.ordered++
		h.through = p.Y < s.colony.Surface(p.X)
	}
	return h
}

// levelReach returns how far from the shaft a level is worth driving, one way. The deep lodes are rich enough to be followed farther.
func (s *survey) levelReach(row, step int) int {
	if !s.below.HasSett || s.Trial.Plan == FixedPlan {
		return longestLevel
	}
	reach := leastReach + (row-s.depot.Y)/4
	if shore, found := s.findOutfall(); found && s.below.RichSeaward && row > shore.Y+levelSpacing && side(step) == side(shore.X-s.depot.X) {
		reach += seawardReach
	}
	return min(reach, longestLevel)
}

// listHeadings offers the next stretch of each level that has nearly run out of orders, the deepest first.
func (s *survey) listHeadings() {
	adit, wantsAdit := s.wantedAdit()
	for _, h := range slices.Backward(s.headings) {
		isAdit := wantsAdit && h == adit
		isShort, drivable := h.ordered < s.levelReach(h.junction.Y, h.step), s.drivable
		if isAdit {
			isShort, drivable = true, s.mayBreak
		}
		if !isShort || h.through || h.ordered-h.open > orderedAhead || !drivable(h.at(h.ordered+1)) || s.hasTooMuchWork() {
			continue
		}
		area := world.Between(h.at(h.ordered+1), h.at(h.ordered+stretch)).Clip(s.tiles.Bounds())
		if !isAdit && s.Trial.Plan == SteamFirst && !all(area.Grow(1), s.isUnderground) {
			continue
		}
		d := decision{
			tool: driving, object: s.levelName(h.junction, h.step),
			activity: policy.Activity{Verb: policy.Drive, Side: side(h.step)},
			site:     h.at(h.open), orders: append(s.mining(area, drivable), access(area)), need: s.prospecting(),
			why: fmt.Sprintf("It is driven only %d tiles, and more lode must be found.", h.open),
		}
		if isAdit {
			d.object, d.need, d.why = anAdit, needMachine, "It will bring fresh air, and the pump need lift no higher."
		}
		s.offer(d)
	}
}

// isOnHeading reports whether a tile is in the line of a level. He gives up no order there, since he would then keep off its tile, and
// all the lode beyond it would wait.
func (s *survey) isOnHeading(p world.Point) bool {
	return slices.ContainsFunc(s.headings, func(h heading) bool { return world.Between(h.junction, h.at(h.ordered)).Contains(p) })
}

func (s *survey) isUnderground(p world.Point) bool { return p.Y >= s.colony.Surface(p.X) }

// levelUnder returns the row of the level that would drain a tile, if that has been driven so far.
func (s *survey) levelUnder(p world.Point) (row int, driven bool) {
	for _, h := range s.headings {
		if out := (p.X - h.junction.X) * h.step; h.junction.Y >= p.Y && out >= 0 {
			return h.junction.Y, out <= h.open+drainsWithin
		}
	}
	return 0, false
}

// hasten puts some orders ahead of the ordinary work.
func hasten(orders []Order) {
	for i := range orders {
		if orders[i].Priority > 0 {
			orders[i].Priority = workmgr.UsualPriority + 1
		}
	}
}
