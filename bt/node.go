package bt

// A Kind says what a node does. Each is described at the function of the same name.
type Kind string

// The kinds of node.
const (
	KindSequence         Kind = "sequence"
	KindSelector         Kind = "selector"
	KindResumingSelector Kind = "resuming selector"
	KindParallel         Kind = "parallel"
	KindDo               Kind = "do"
	KindCheck            Kind = "check"
	KindGuard            Kind = "guard"
	KindAt               Kind = "at"
	KindSubtree          Kind = "subtree"
	KindChosen           Kind = "chosen"
	KindDirected         Kind = "directed"
	KindInvert           Kind = "invert"
	KindSucceed          Kind = "succeed"
	KindRepeat           Kind = "repeat"
	KindRepeatWhile      Kind = "repeat while"
	KindForever          Kind = "forever"
	KindCooldown         Kind = "cooldown"
	KindDeadline         Kind = "deadline"
	KindWait             Kind = "wait"
)

// A Node describes a tree as plain data, to be written with the functions below or decoded from a file.
type Node struct {
	Kind     Kind
	Name     string // shown in paths; it need not be unique
	Uses     string // the registered action, condition, chooser, director or tree, for kinds that need one
	Count    int    // ticks or rounds, for kinds that need them; at least 1
	Children []Node
}

// Named returns n under another name, so that one action can read differently in each place it is used.
func (n Node) Named(name string) Node {
	n.Name = name
	return n
}

// Do runs a registered action, and is named after it.
func Do(action string) Node { return Node{Kind: KindDo, Name: action, Uses: action} }

// Check succeeds if a registered condition holds and fails if not. It is named after the condition.
func Check(condition string) Node { return Node{Kind: KindCheck, Name: condition, Uses: condition} }

// Wait succeeds after a number of ticks. Time spent suspended does not count.
func Wait(name string, ticks int) Node { return Node{Kind: KindWait, Name: name, Count: ticks} }

// Subtree stands for a tree given to [Registry.Define]. Each use has its own progress.
func Subtree(tree string) Node { return Node{Kind: KindSubtree, Name: tree, Uses: tree} }

// Sequence runs its steps in turn, and fails as soon as one does. A step that ends lets the next begin on
// the same tick. Steps that have succeeded are not looked at again: use a [Guard] for that.
func Sequence(name string, steps ...Node) Node {
	return Node{Kind: KindSequence, Name: name, Children: steps}
}

// Selector tries its children from the first on every tick, and takes the status of the first that does
// not fail. A later child that was running is suspended.
func Selector(name string, children ...Node) Node {
	return Node{Kind: KindSelector, Name: name, Children: children}
}

// ResumingSelector tries its children in turn until one succeeds. It stays with a running child, so
// nothing is pre-empted.
func ResumingSelector(name string, children ...Node) Node {
	return Node{Kind: KindResumingSelector, Name: name, Children: children}
}

// Parallel ticks all its unfinished children in order. It succeeds when all have, and fails as soon as one does.
func Parallel(name string, children ...Node) Node {
	return Node{Kind: KindParallel, Name: name, Children: children}
}

// At runs work only where the condition there holds. Wherever it does not, at the start or later, work is
// suspended and travel runs to its end first. At fails if travel fails, or ends with the condition still false.
func At(name, there string, travel, work Node) Node {
	return Node{Kind: KindAt, Name: name, Uses: there, Children: []Node{travel, work}}
}

// Chosen asks a registered [Chooser] which of the trees to run, once, as it starts, and then takes that
// tree's status. The tree always starts afresh, cooldowns and all.
func Chosen(name, chooser string, trees ...Node) Node {
	return Node{Kind: KindChosen, Name: name, Uses: chooser, Children: trees}
}
