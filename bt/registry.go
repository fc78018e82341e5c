package bt

import "fmt"

// A Registry holds what trees refer to by name. Mistakes in filling it, such as a name given twice, are
// reported by [Registry.Build]. It is not safe for concurrent use.
type Registry[A any] struct {
	actions    map[string]*action[A]
	conditions map[string]func(A) bool
	choosers   map[string]*Chooser[A]
	directors  map[string]*director[A]
	trees      map[string]Node
	mistakes   []error
}

// NewRegistry returns an empty registry for agents of type A.
func NewRegistry[A any]() *Registry[A] {
	return &Registry[A]{
		actions:    map[string]*action[A]{},
		conditions: map[string]func(A) bool{},
		choosers:   map[string]*Chooser[A]{},
		directors:  map[string]*director[A]{},
		trees:      map[string]Node{},
	}
}

// Condition adds a question about an agent. It may be asked more than once a tick, and must change nothing.
func (r *Registry[A]) Condition(name string, holds func(agent A) bool) {
	if holds == nil {
		r.refuse(fmt.Errorf("condition %q is nil", name))
	}
	add(r, r.conditions, "condition", name, holds)
}

// Instant adds an action that takes no time and reports whether it succeeded. Trying one suspends nothing,
// so a branch can begin with "claim a bunk" and fail on every tick without disturbing the work below it.
func (r *Registry[A]) Instant(name string, do func(agent A) bool) {
	if do == nil {
		r.refuse(fmt.Errorf("action %q is nil", name))
	}
	add(r, r.actions, "action", name, &action[A]{instant: do})
}

// Action adds an action that needs no state and no hooks. See [Action] for tick, and [Register] for the rest.
func (r *Registry[A]) Action(name string, tick func(agent A, elapsed int) Status) {
	var a Action[A, struct{}]
	if tick != nil {
		a.Tick = func(agent A, _ *struct{}, elapsed int) Status { return tick(agent, elapsed) }
	}
	Register(r, name, a)
}

// A Chooser picks the tree that a [Chosen] node runs, and hears how it went. Only Choose is required.
type Chooser[A any] struct {
	// Choose returns the name of one of the node's trees. Any other answer makes the node fail, without Done.
	Choose func(agent A) string
	// Done is called with Succeeded or Failed on the tick that the tree ends, before any other node runs.
	Done func(agent A, result Status)
	// Abort is called instead of Done if the tree is aborted, after the Abort hooks of its actions.
	Abort func(agent A)
}

// Chooser adds a chooser for [Chosen] nodes.
func (r *Registry[A]) Chooser(name string, c Chooser[A]) {
	if c.Choose == nil {
		r.refuse(fmt.Errorf("chooser %q has no Choose", name))
	}
	add(r, r.choosers, "chooser", name, &c)
}

// Define adds a tree, under the name of its root, for [Subtree] nodes.
func (r *Registry[A]) Define(root Node) { add(r, r.trees, "tree", root.Name, root) }

func (r *Registry[A]) refuse(err error) { r.mistakes = append(r.mistakes, err) }

func add[A, V any](r *Registry[A], table map[string]V, what, name string, value V) {
	if _, taken := table[name]; taken {
		r.refuse(fmt.Errorf("%s %q is registered twice", what, name))
	}
	table[name] = value
}

func lookUp[V any](table map[string]V, what, name string) (V, error) {
	value, ok := table[name]
	if !ok {
		return value, fmt.Errorf("unknown %s %q", what, name)
	}
	return value, nil
}
