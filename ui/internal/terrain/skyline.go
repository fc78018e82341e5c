package terrain

import "wheal/world"

// DaylightReach is how many tiles under the surface the day gives out.
const DaylightReach = 7

// widestPit is the most columns that a hole with sheer sides may span and still count as dug.
const widestPit = 32

// A Skyline is where the ground meets the sky. Open tiles below it show a back wall.
type Skyline struct {
	rows []int // for each column, the first row that is not sky
	Mean int
}

// NewSkyline takes the first row of ground in each column. A scenario may be drawn with its shafts
// already sunk, so a pit with sheer sides is bridged over.
func NewSkyline(width int, surface func(x int) int) *Skyline {
	s := &Skyline{rows: make([]int, width)}
	for x := range s.rows {
		s.rows[x] = surface(x)
	}
	for x := 1; x < len(s.rows); x++ {
		if s.rows[x]-s.rows[x-1] >= 2 {
			s.bridge(x)
		}
	}
	for _, row := range s.rows {
		s.Mean += row
	}
	s.Mean /= len(s.rows)
	return s
}

// bridge levels the pit that begins at a column, if the ground comes back up to its lip.
func (s *Skyline) bridge(from int) {
	lip := s.rows[from-1]
	for to := from + 1; to < min(len(s.rows), from+widestPit); to++ {
		if s.rows[to] <= lip+2 && s.rows[to-1]-s.rows[to] >= 2 {
			for x := from; x < to; x++ {
				s.rows[x] = min(s.rows[x], max(lip, s.rows[to]))
			}
			return
		}
	}
}

// At returns the first row of a column that is not sky. The land runs on level beyond the map.
func (s *Skyline) At(x int) int { return s.rows[min(max(x, 0), len(s.rows)-1)] }

// Daylight says how much of the day reaches a tile, from 1 in the open to 0 deep down.
func (s *Skyline) Daylight(p world.Point) float64 {
	surface := float64(s.At(p.X-1)+s.At(p.X)+s.At(p.X+1)) / 3
	return min(max(1-(float64(p.Y)-surface)/DaylightReach, 0), 1)
}
