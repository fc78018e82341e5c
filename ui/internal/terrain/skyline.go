package terrain

import "wheal/world"

// widestPit is the most columns that a hole with sheer sides may span and still count as dug.
const widestPit = 32

// A Skyline is where the ground meets the sky. Open tiles below it show a back wall.
type Skyline struct {
	rows []int // for each column, the first row that is not sky
	Mean int
}

// NewSkyline reads the lie of the land from a map. A map does not record what has been dug, so a
// pit with sheer sides is taken for a shaft and bridged over.
func NewSkyline(m *world.Map) *Skyline {
	s := &Skyline{rows: make([]int, m.Width())}
	for x := range s.rows {
		for m.At(world.Pt(x, s.rows[x])).Ground == world.Air {
			s.rows[x]++
		}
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
	const reach = 7
	surface := float64(s.At(p.X-1)+s.At(p.X)+s.At(p.X+1)) / 3
	return min(max(1-(float64(p.Y)-surface)/reach, 0), 1)
}
