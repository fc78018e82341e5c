// Package utility chooses among options by scoring them, for choices with no natural order of priority.
//
// A [Set] is a node of a behaviour tree, and its options are nodes too, so it runs the same actions as the
// rest of the tree, is suspended with it, and is saved with the runner.
package utility

import (
	"fmt"
	"slices"

	"wheal/bt"
	"wheal/world/fixed"
)

// MaxOptions is the most options that a set may have, and the most factors that an option may have.
const MaxOptions = 16

// An Option is something an agent might do. Its score is the product of its factors, or 1 if it has none.
type Option[A any] struct {
	Do      bt.Node
	Factors []Factor[A]
}

// A Factor is one thing that bears on an option. If it scores zero, the option is vetoed.
type Factor[A any] struct {
	Name  string
	Input func(agent A) fixed.Num // asked on every turn; it must change nothing
	Curve Curve                   // nil takes the input as the score
}

// Weight returns a factor that always has the same score, to make an option less attractive overall.
func Weight[A any](score fixed.Num) Factor[A] {
	return Factor[A]{Name: "weight", Input: func(A) fixed.Num { return score }}
}

// A Set scores its options on every turn and runs the best, the earliest if there is a tie. An option that
// loses the lead is aborted. The set succeeds when its option does. An option that fails gives way to the
// next best at once, and is left out until the set starts again; the set fails when none is left.
type Set[A any] struct {
	options []Option[A]
	bonus   fixed.Num
	node    bt.Node
}

// New adds a set to a registry. The bonus, from 0 to 1, is added to the score of the running option, so that
// a near tie does not flap. It does not lift a veto.
func New[A any](r *bt.Registry[A], name string, bonus fixed.Num, options ...Option[A]) (*Set[A], error) {
	if len(options) == 0 || len(options) > MaxOptions {
		return nil, fmt.Errorf("utility set %q has %d options, not 1 to %d", name, len(options), MaxOptions)
	}
	if bonus < 0 || bonus > fixed.One {
		return nil, fmt.Errorf("utility set %q has a bonus that is not from 0 to 1", name)
	}
	s := &Set[A]{options: slices.Clone(options), bonus: bonus}
	var children []bt.Node
	for _, option := range options {
		if len(option.Factors) > MaxOptions {
			return nil, fmt.Errorf("option %q of %q has more than %d factors", option.Do.Name, name, MaxOptions)
		}
		for _, factor := range option.Factors {
			if factor.Input == nil {
				return nil, fmt.Errorf("factor %q of option %q of %q has no input", factor.Name, option.Do.Name, name)
			}
		}
		children = append(children, option.Do)
	}
	s.node = bt.Directed(r, name, bt.Director[A, state]{Direct: s.direct}, children...)
	return s, nil
}

// Node returns the node that runs the set, to be put in a tree of the same registry, or built as one.
func (s *Set[A]) Node() bt.Node { return s.node }
