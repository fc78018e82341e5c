package foreman

import (
	"cmp"
	"fmt"
	"slices"

	"wheal/game/internal/foreman/policy"
	"wheal/workmgr"
	"wheal/world"
)

const (
	sight        = levelSpacing / 2
	driveLength  = 10  // tiles at a time
	longestLevel = 110 // on each side of the shaft
	deepFavour   = 5   // tiles by which a level may outrun the one above
	searchTicks  = 40 * second
)

// A levelEnd is the end of a level, past which the rock is unknown.
type levelEnd struct {
	junction     world.Point
	step, length int // the way that it runs, and how far it is known or ordered
}

func (f levelEnd) at(distance int) world.Point { return f.junction.Add(world.Pt(f.step*distance, 0)) }

// levelName names the level that runs one way from a junction of the shaft.
func (s *survey) levelName(junction world.Point, step int) string {
	return fmt.Sprintf("the %s level at %d fathoms", side(step), junction.Y-s.depot.Y)
}

// drivable reports whether a level may be driven through a tile. Only an adit may break the turf.
func (s *survey) drivable(p world.Point) bool { return s.mayBreak(p) && p.Y > s.colony.Surface(p.X) }

func (s *survey) mayBreak(p world.Point) bool {
	return s.tiles.At(p).Diggable() && s.mayOrderOn(p) && !s.isDrowned(p) && !s.supportsBuilding(p)
}

func (s *survey) findLevelEnd(junction world.Point, step int) levelEnd {
	f := levelEnd{junction, step, 0}
	for ; f.length < longestLevel; f.length++ {
		p := f.at(f.length + 1)
		inSight := world.Between(p.Sub(world.Pt(0, sight)), p.Add(world.Pt(0, sight))).Clip(s.tiles.Bounds())
		if s.drivable(p) && !all(inSight, s.colony.Seen) {
			break
		}
	}
	return f
}

// prospecting is the need to look for lode. Now and then it comes before working what is known.
func (s *survey) prospecting() int {
	if s.now >= s.LastProspected+searchTicks {
		return s.diggingNeed(needDueSearch)
	}
	return s.diggingNeed(needProspect)
}

// listDrives offers every level that has an end, those first that are shortest for their depth.
func (s *survey) listDrives() {
	if s.below.HasSett {
		s.listHeadings()
		return
	}
	var ends []levelEnd
	for _, junction := range s.shaft.junctions {
		ends = append(ends, s.findLevelEnd(junction, -1), s.findLevelEnd(junction, 1))
	}
	handicap := func(f levelEnd) int { return f.length - deepFavour*f.junction.Y/levelSpacing }
	slices.SortStableFunc(ends, func(a, b levelEnd) int { return cmp.Compare(handicap(a), handicap(b)) })
	for _, f := range ends {
		// A level that the shaft has yet to reach is only begun, since water may hold the sinking up.
		isFarAhead := s.Water && f.length >= 2*driveLength && !s.tiles.At(f.junction).Climbable()
		if f.length < longestLevel && !isFarAhead && !s.hasTooMuchWork() {
			s.offer(s.drive(f))
		}
	}
}

// drive runs from the last open or ordered tile, so that the level is unbroken.
func (s *survey) drive(f levelEnd) decision {
	from := f.length + 1
	for from > 1 && s.drivable(f.at(from-1)) {
		from--
	}
	to := max(from+driveLength, f.length+1+driveLength-sight) - 1
	area := world.Between(f.at(from), f.at(to)).Clip(s.tiles.Bounds())
	orders := s.mining(area, s.drivable)
	if lamp := world.Pt((area.Min.X+area.Max.X)/2, area.Min.Y); s.Creatures && s.drivable(lamp) {
		orders = append(orders, draw(workmgr.Build(s.roles.Lamp), world.Only(lamp)))
	}
	return decision{
		tool: driving, object: s.levelName(f.junction, f.step),
		activity: policy.Activity{Verb: policy.Drive, Side: side(f.step)},
		site:     f.at(from - 1), orders: append(orders, access(area)), need: s.prospecting(),
		why: fmt.Sprintf("It is proved for only %d tiles, and more lode must be found.", f.length),
	}
}
