// Package goap is goal-oriented action planning: it finds the cheapest chain of steps that turns the facts
// an agent sees into the facts it wants, and runs it.
//
// A [Planner] is a node of a behaviour tree, and its steps are nodes too, so it runs the same actions as the
// rest of the tree, is suspended with it, and is saved with the runner. Planning does not allocate.
package goap

import (
	"fmt"
	"slices"

	"wheal/bt"
)

// The limits of a problem and of the search. They are counts, so a search ends alike on every machine.
const (
	MaxFacts      = 64
	MaxSteps      = 32
	MaxCost       = 1 << 20 // of one step
	MaxPlanLength = 12
	MaxStates     = 256 // that one search may discover
	MaxPlans      = 8   // in one run, so that a step that succeeds and changes nothing is not tried for ever
)

// A Fact is something that is true or false of an agent. Holds is asked between steps, and must change nothing.
type Fact[A any] struct {
	Name  string
	Holds func(agent A) bool
}

// Values gives some facts, by name, a value each. The facts it leaves out do not matter or do not change.
type Values map[string]bool

// A Step is something a plan may include, any number of times.
type Step struct {
	Do      bt.Node
	Cost    int // from 1 to MaxCost
	Needs   Values
	Effects Values
}

// A Problem is a goal and the means to it.
type Problem[A any] struct {
	Facts []Fact[A]
	Steps []Step
	Goal  Values
}

// A Planner makes a plan as it starts, and before each step looks at the facts again. It succeeds if the goal
// holds, and plans again if the step's needs do not. A step that fails is left out of further plans until the
// planner starts afresh. The planner fails when it has no plan.
type Planner[A any] struct {
	facts []Fact[A]
	steps []step
	goal  pattern
	node  bt.Node
}

// New adds a planner to a registry. It refuses a problem that is beyond the limits or names an unknown fact.
func New[A any](r *bt.Registry[A], name string, problem Problem[A]) (*Planner[A], error) {
	p := &Planner[A]{facts: slices.Clone(problem.Facts)}
	if err := p.compile(problem); err != nil {
		return nil, fmt.Errorf("planner %q: %w", name, err)
	}
	var children []bt.Node
	for _, s := range problem.Steps {
		children = append(children, s.Do)
	}
	p.node = bt.Directed(r, name, bt.Director[A, state]{Direct: p.direct, Valid: p.valid}, children...)
	return p, nil
}

// Node returns the node that runs the planner, to be put in a tree of the same registry, or built as one.
func (p *Planner[A]) Node() bt.Node { return p.node }
