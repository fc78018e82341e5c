package world

// A Queue hands back values in order of their keys, least first. Searches stay deterministic by
// ending each key in something unique, such as a tile's number. The zero Queue is empty.
type Queue[T any] struct{ heap []keyed[T] }

type keyed[T any] struct {
	key   int64
	value T
}

// Len counts the values in q.
func (q *Queue[T]) Len() int { return len(q.heap) }

// Clear empties q and keeps its memory.
func (q *Queue[T]) Clear() { q.heap = q.heap[:0] }

// Least returns the least key. q must not be empty.
func (q *Queue[T]) Least() int64 { return q.heap[0].key }

// Push adds a value.
func (q *Queue[T]) Push(key int64, value T) {
	q.heap = append(q.heap, keyed[T]{})
	i := len(q.heap) - 1
	for ; i > 0 && q.heap[(i-1)/2].key > key; i = (i - 1) / 2 {
		q.heap[i] = q.heap[(i-1)/2]
	}
	q.heap[i] = keyed[T]{key, value}
}

// Pop removes the value with the least key. q must not be empty.
func (q *Queue[T]) Pop() (int64, T) {
	top, end := q.heap[0], len(q.heap)-1
	moved, i := q.heap[end], 0
	for child := 1; child < end; child = 2*i + 1 {
		if child+1 < end && q.heap[child+1].key < q.heap[child].key {
			child++
		}
		if moved.key <= q.heap[child].key {
			break
		}
		q.heap[i], i = q.heap[child], child
	}
	q.heap[i], q.heap = moved, q.heap[:end]
	return top.key, top.value
}

const tileBits = 24

// KeyAt returns a key that sorts by cost and then by tile, in reading order.
func KeyAt(cost int, p Point) int64 { return int64(cost)<<tileBits | int64(p.Y*MaxSide+p.X) }
