package bench

import (
	"math"
	"time"

	"wheal/game/bench/internal/movingai"
	"wheal/world"
)

// A runner times one search, from the query to the last tile of the path.
type runner struct {
	search  func(dst []world.Point, from, to world.Point) ([]world.Point, bool)
	path    []world.Point
	spent   time.Duration
	lengths []*float64
}

func (r *runner) run(queries []movingai.Query) {
	for _, q := range queries {
		began := time.Now()
		path, found := r.search(r.path[:0], q.From, q.To)
		r.spent += time.Since(began)
		var length *float64
		if r.path = path; found {
			length = new(lengthOf(q.From, path))
		}
		r.lengths = append(r.lengths, length)
	}
}

func lengthOf(from world.Point, path []world.Point) float64 {
	diagonals := 0
	for _, to := range path {
		if to.X != from.X && to.Y != from.Y {
			diagonals++
		}
		from = to
	}
	return float64(len(path)-diagonals) + math.Sqrt2*float64(diagonals)
}
