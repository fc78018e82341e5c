package bt

import (
	"fmt"
	"reflect"
	"unsafe"

	"wheal/world/fixed"
)

// A Director decides which child of a node runs, which is how other ways of deciding plug into a tree.
// Packages utility and goap are directors. Its state S follows the rules for that of an [Action]: it is
// zeroed when the node starts, and saved with the runner.
type Director[A, S any] struct {
	// Direct is called at the start of each of the node's turns, and again whenever a child ends, with the
	// child in hand (counting from 0) and how it stands. When the node starts they are -1 and Idle.
	// A child in hand is Idle if it has yet to begin, or if the game has aborted it.
	Direct func(agent A, state *S, child int, status Status) Direction
	// Valid vets state that comes from a save. It may be nil.
	Valid func(state *S) bool
}

// A Direction is a director's answer.
type Direction struct {
	// Status is Running to run Child, or else how the node ends.
	Status Status
	// Child is the one to run; another that was in hand is aborted. One that does not exist fails the node.
	Child int
	// Reason, unless it is empty, is recorded as a [Decision] along with Score.
	Reason string
	Score  fixed.Num
}

// Directed registers a director under a name, and returns a node of that name whose children it directs.
// No more children begin in one turn than the node has, so a director cannot make it spin: the next
// is left in hand until the following turn.
func Directed[A, S any](r *Registry[A], name string, d Director[A, S], children ...Node) Node {
	if d.Direct == nil {
		r.refuse(fmt.Errorf("director %q has no Direct", name))
	}
	add(r, r.directors, "director", name, &director[A]{
		name:      name,
		state:     stateOf(r, name, d.Valid),
		stateType: reflect.TypeFor[S](),
		direct: func(agent A, state unsafe.Pointer, child int, status Status) Direction {
			return d.Direct(agent, (*S)(state), child, status)
		},
	})
	return Node{Kind: KindDirected, Name: name, Uses: name, Children: children}
}

// DirectorState returns a copy of the state of the director of that name, as it last stood, with the status
// of its node. Of several nodes it prefers one that is running. The status is Idle, and the state zero, if no
// such node has been reached, or if S is not the director's type of state.
func DirectorState[S, A any](r Runner[A], name string) (state S, status Status) {
	m := r.mind()
	for i, c := range m.cells {
		n := &m.nodes[i]
		if n.op != opDirected || n.director.name != name || n.director.stateType != reflect.TypeFor[S]() {
			continue
		}
		if c.status != Idle && (status == Idle || c.status < status) {
			state, status = *(*S)(m.state(n)), c.status
		}
	}
	return state, status
}

// A director is a Director with its state type erased.
type director[A any] struct {
	name      string
	direct    func(A, unsafe.Pointer, int, Status) Direction
	state     stateType
	stateType reflect.Type
}
