package workmgr

import (
	"iter"

	"wheal/world"
)

// neighbours chain the workers on one tile. Their order depends on history, and may decide nothing.
type neighbours struct{ previous, next *Worker }

func (m *Manager) occupied(p world.Point) bool { return m.standing.At(p) != nil }

func (m *Manager) standingOn(p world.Point) iter.Seq[*Worker] {
	return func(yield func(*Worker) bool) {
		for w := m.standing.At(p); w != nil && yield(w); w = w.next {
		}
	}
}

func (m *Manager) stepOn(w *Worker) {
	first := m.standing.Ref(w.At)
	if w.neighbours = (neighbours{next: *first}); *first != nil {
		(*first).previous = w
	}
	*first = w
}

func (m *Manager) stepOff(w *Worker) {
	if w.next != nil {
		w.next.previous = w.previous
	}
	if w.previous != nil {
		w.previous.next = w.next
	} else {
		*m.standing.Ref(w.At) = w.next
	}
	w.neighbours = neighbours{}
}
