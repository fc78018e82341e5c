package workmgr

import (
	"cmp"
	"iter"
	"slices"

	"wheal/world"
)

// squareSide is the side of the squares by which busy workers and patches are found.
const squareSide = 32

func squareOf(p world.Point) world.Point { return world.Pt(p.X/squareSide, p.Y/squareSide) }

// A filed is something with an id that never changes.
type filed interface {
	comparable
	id() int
}

func (w *Worker) id() int { return w.ID }

func (p post) id() int { return p.workerID }

func (p *patch) id() int { return p.ID }

func byID[T filed](a, b T) int { return cmp.Compare(a.id(), b.id()) }

func insertByID[T filed](list []T, item T) []T {
	i, _ := slices.BinarySearchFunc(list, item, byID)
	return slices.Insert(list, i, item)
}

func deleteByID[T filed](list []T, item T) []T {
	if i, found := slices.BinarySearchFunc(list, item, byID); found {
		return slices.Delete(list, i, i+1)
	}
	return list
}

// squares list things under each square that they touch, by id, so that a question about one part
// of the mine costs nothing for the rest.
type squares[T filed] struct {
	bounds world.Rect
	lists  world.Grid[[]T]
}

func newSquares[T filed](bounds world.Rect) squares[T] {
	last := squareOf(bounds.Max)
	return squares[T]{bounds, world.NewGrid[[]T](last.X+1, last.Y+1)}
}

// under returns the squares that an area touches, as an area of squares.
func (s *squares[T]) under(area world.Rect) world.Rect {
	area = area.Clip(s.bounds)
	return world.Rect{Min: squareOf(area.Min), Max: squareOf(area.Max)}
}

func (s *squares[T]) add(area world.Rect, item T) {
	for square := range s.under(area).Points() {
		*s.lists.Ref(square) = insertByID(s.lists.At(square), item)
	}
}

func (s *squares[T]) remove(area world.Rect, item T) {
	for square := range s.under(area).Points() {
		*s.lists.Ref(square) = deleteByID(s.lists.At(square), item)
	}
}

// near yields all that may touch an area, once for each square that they share.
func (s *squares[T]) near(area world.Rect) iter.Seq[T] {
	return func(yield func(T) bool) {
		for square := range s.under(area).Points() {
			for _, item := range s.lists.At(square) {
				if !yield(item) {
					return
				}
			}
		}
	}
}

func (s *squares[T]) equal(other *squares[T]) bool {
	for square := range s.lists.Bounds().Points() {
		if !slices.Equal(s.lists.At(square), other.lists.At(square)) {
			return false
		}
	}
	return true
}
