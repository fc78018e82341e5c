package workmgr

import (
	"slices"

	"wheal/world"
)

// afterClaims returns the map as it will be when the jobs in hand are done, with a step in question.
func (m *Manager) afterClaims(o *Order) *future {
	f := m.futureAt(beforeAll, o)
	f.claimed = true
	return f
}

// stanceTaken returns a worker whose stance would not survive the step, now or after the jobs in hand.
func (m *Manager) stanceTaken(o *Order, v *verdict) *Worker {
	if !slices.ContainsFunc(o.patch.crew, func(w *Worker) bool { return w != o.holder }) {
		return nil
	}
	dropped, cutOff := m.afterClaims(o).losses()
	lost := slices.Concat(v.lost, dropped, cutOff)
	for _, w := range o.patch.crew {
		if w != o.holder && slices.Contains(lost, w.Job.Stance) {
			return w
		}
	}
	return nil
}

// stanceLasts reports whether a safe stance will still be safe when the jobs in hand are done.
func (m *Manager) stanceLasts(o *Order, stance world.Point) bool {
	if len(o.patch.crew) == 0 {
		return true
	}
	with, without := m.afterClaims(o), m.afterClaims(o)
	without.ahead = false
	if !m.home(stance) {
		return with.footing(stance) && without.footing(stance)
	}
	return with.isHome(stance) && without.isHome(stance)
}
