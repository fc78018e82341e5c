package wild

import (
	"errors"
	"fmt"
	"slices"

	"wheal/bt"
)

// A State is all that wildlife holds, as plain data to be encoded.
type State struct {
	Spawned   int
	Creatures []savedCreature
}

type savedCreature struct {
	ID      int
	Kind    Kind
	Body    body
	Bat     *bat     `cbor:",omitempty"`
	Knocker *knocker `cbor:",omitempty"`
	Mind    bt.Saved
}

// State returns a copy of the wildlife's state. Call it between Commit and the next Prepare.
func (w *Wildlife) State() State {
	s := State{Spawned: w.spawned}
	for _, c := range w.creatures {
		saved := savedCreature{ID: c.ID, Kind: c.Kind, Body: c.body, Mind: c.mind.Save()}
		if c.Kind == Bat {
			saved.Bat = new(c.bat)
			saved.Bat.Path = slices.Concat(c.bat.Path) // nil if empty, so that equal states compare equal
		} else {
			saved.Knocker = new(c.knocker)
		}
		s.Creatures = append(s.Creatures, saved)
	}
	return s
}

// Restore returns wildlife that goes on exactly as the one saved would have.
// A creature whose tree has changed since the save starts thinking afresh.
func Restore(h Habitat, s State) (*Wildlife, error) {
	w := New(h)
	w.spawned = s.Spawned
	for _, saved := range s.Creatures {
		if saved.Kind >= kinds || (saved.Bat != nil) != (saved.Kind == Bat) || (saved.Knocker != nil) != (saved.Kind == Knocker) {
			return nil, fmt.Errorf("creature %d is neither a bat nor a knocker", saved.ID)
		}
		c := w.newCreature(saved.ID, saved.Kind)
		if c.body = saved.Body; c.Kind == Bat {
			c.bat = *saved.Bat
			c.bat.Path = slices.Clone(c.bat.Path)
		} else {
			c.knocker = *saved.Knocker
		}
		if err := c.mind.Restore(saved.Mind); errors.Is(err, bt.ErrTreeChanged) {
			c.bat.Path, c.bat.Hanging, c.knocker.Quarry = nil, false, 0
		} else if err != nil {
			return nil, fmt.Errorf("%v %d: %w", c.Kind, c.ID, err)
		}
		w.creatures = append(w.creatures, c)
	}
	if err := w.Verify(); err != nil {
		return nil, err
	}
	return w, nil
}
