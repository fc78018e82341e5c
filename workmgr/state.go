package workmgr

import (
	"slices"

	"wheal/workmgr/internal/plan"
	"wheal/world"
)

// A State is all that a manager holds besides its map and its workers, as plain data to be encoded.
// It shares memory with the manager, so encode it before the next tick.
type State struct {
	Books   books
	Orders  []savedOrder
	Heaps   []world.Heap
	Piles   []savedPile
	Patches []savedPatch
	Surveys []savedSurvey
}

type savedOrder struct {
	*Order
	Patch int
}

type savedPile struct {
	At             world.Point
	Accepts        world.ItemList
	Priority, Room int
}

// A plan in progress is saved as its problem and the effort spent on it, from which it follows.
type savedPatch struct {
	patchBooks
	Spent int
}

type savedSurvey struct {
	surveyBooks
	Spent int
}

func spentOn(task *plan.Task) int {
	if task == nil {
		return 0
	}
	return task.Spent()
}

// State returns the manager's state.
func (m *Manager) State() State {
	s := State{Books: m.books, Heaps: slices.Collect(m.goods.In(m.tiles.Bounds()))}
	for o := range m.OrdersIn(m.tiles.Bounds()) {
		saved := savedOrder{Order: o}
		if o.patch != nil {
			saved.Patch = o.patch.ID
		}
		s.Orders = append(s.Orders, saved)
	}
	for _, pile := range m.piles {
		s.Piles = append(s.Piles, savedPile{pile.At, pile.Kinds(), pile.Priority, pile.Room})
	}
	for _, p := range m.patches {
		s.Patches = append(s.Patches, savedPatch{p.patchBooks, spentOn(p.task)})
	}
	for _, survey := range m.surveys {
		s.Surveys = append(s.Surveys, savedSurvey{survey.surveyBooks, spentOn(survey.task)})
	}
	return s
}

// Jobs counts the jobs that have been finished, and those that have failed.
func (m *Manager) Jobs() (done, failed int) { return m.books.JobsDone, m.books.JobsFailed }

// Allocator returns the way in which jobs are being handed out.
func (m *Manager) Allocator() Allocator { return m.books.Allocator }
