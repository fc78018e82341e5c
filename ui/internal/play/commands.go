package play

import (
	"slices"

	"wheal/game"
)

const undoDepth = 200

// Order gives commands that draw on the map, as one step that Undo takes back. If any is refused,
// none is given.
func (s *Session) Order(commands ...game.Command) error {
	if s.InPast() {
		return ErrPast
	}
	for _, c := range commands {
		if err := s.Colony.Check(c); err != nil {
			return err
		}
	}
	if undoing := s.Colony.Undoing(commands...); len(undoing) > 0 {
		s.undo = append(s.undo, undoing)
		s.undo = slices.Delete(s.undo, 0, max(0, len(s.undo)-undoDepth))
	}
	return s.Do(commands...)
}

// Do gives commands that are not for undoing, such as hiring. It stops at the first that is refused.
func (s *Session) Do(commands ...game.Command) error {
	for _, c := range commands {
		if s.InPast() {
			return ErrPast
		}
		if err := s.Colony.Do(c); err != nil {
			return err
		}
		s.unsaved = true
		s.edits++
	}
	return nil
}

// CanUndo reports whether there is an order to take back.
func (s *Session) CanUndo() bool { return len(s.undo) > 0 }

// Undo puts the orders and zones back as they were before the last Order. Work that has been done
// since stays done.
func (s *Session) Undo() error {
	if s.InPast() {
		return ErrPast
	}
	if !s.CanUndo() {
		return nil
	}
	last := s.undo[len(s.undo)-1]
	s.undo = s.undo[:len(s.undo)-1]
	return s.Do(last...)
}

// Edits counts the commands given and the changes of Colony, so that what depends on them can tell when it is stale.
func (s *Session) Edits() int { return s.edits }
