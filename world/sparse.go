package world

import "iter"

// A Sparse is a Grid for values that most tiles lack. It allocates a chunk at a time.
type Sparse[T any] struct {
	bounds Rect
	pages  Grid[*[ChunkSide * ChunkSide]T]
}

// NewSparse returns a grid of zero values.
func NewSparse[T any](width, height int) Sparse[T] {
	pages := NewGrid[*[ChunkSide * ChunkSide]T]((width+ChunkSide-1)/ChunkSide, (height+ChunkSide-1)/ChunkSide)
	return Sparse[T]{Rect{Max: Point{width - 1, height - 1}}, pages}
}

func pageOf(p Point) (chunk Point, slot int) {
	x, y := uint(p.X), uint(p.Y)
	return Point{int(x / ChunkSide), int(y / ChunkSide)}, int(y%ChunkSide*ChunkSide + x%ChunkSide)
}

// At returns the value for p, which is zero outside the grid.
func (s *Sparse[T]) At(p Point) (value T) {
	chunk, slot := pageOf(p)
	if page := s.pages.At(chunk); page != nil {
		value = page[slot]
	}
	return value
}

// Ref returns the place of p's value. p must be inside the grid.
func (s *Sparse[T]) Ref(p Point) *T {
	chunk, slot := pageOf(p)
	page := s.pages.Ref(chunk)
	if *page == nil {
		*page = new([ChunkSide * ChunkSide]T)
	}
	return &(*page)[slot]
}

// In yields the values of an area in reading order, leaving out chunks that were never written.
func (s *Sparse[T]) In(area Rect) iter.Seq[T] {
	area = area.Clip(s.bounds)
	return func(yield func(T) bool) {
		for y := area.Min.Y; y <= area.Max.Y; y++ {
			for x := area.Min.X; x <= area.Max.X; x++ {
				chunk, slot := pageOf(Point{x, y})
				if page := *s.pages.Ref(chunk); page == nil {
					x |= ChunkSide - 1
				} else if !yield(page[slot]) {
					return
				}
			}
		}
	}
}
