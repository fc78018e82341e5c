package bt

// Guard runs its child while a condition holds. The condition is checked on every tick; when it is
// false the child is aborted and the guard fails.
func Guard(name, condition string, child Node) Node {
	return Node{Kind: KindGuard, Name: name, Uses: condition, Children: []Node{child}}
}

// Invert turns its child's success into failure, and failure into success.
func Invert(name string, child Node) Node {
	return Node{Kind: KindInvert, Name: name, Children: []Node{child}}
}

// Succeed succeeds however its child ends.
func Succeed(name string, child Node) Node {
	return Node{Kind: KindSucceed, Name: name, Children: []Node{child}}
}

// Repeat succeeds when its child has succeeded a number of times, and fails as soon as the child does.
// At most one round begins on a tick, so a child that ends at once cannot make it spin.
func Repeat(name string, rounds int, child Node) Node {
	return Node{Kind: KindRepeat, Name: name, Count: rounds, Children: []Node{child}}
}

// RepeatWhile is like [Repeat], but checks a condition before each round and succeeds when it is false,
// which may be before the first. A round that has begun runs to its end.
func RepeatWhile(name, condition string, child Node) Node {
	return Node{Kind: KindRepeatWhile, Name: name, Uses: condition, Children: []Node{child}}
}

// Forever is like [Repeat], but ends only if its child fails.
func Forever(name string, child Node) Node {
	return Node{Kind: KindForever, Name: name, Children: []Node{child}}
}

// Cooldown fails, without trying its child, for a number of ticks after the child has succeeded or failed.
// It cools while the agent does other things, though not while the runner is paused.
func Cooldown(name string, ticks int, child Node) Node {
	return Node{Kind: KindCooldown, Name: name, Count: ticks, Children: []Node{child}}
}

// Deadline fails if its child is still running after a number of ticks. Time spent suspended does not count.
func Deadline(name string, ticks int, child Node) Node {
	return Node{Kind: KindDeadline, Name: name, Count: ticks, Children: []Node{child}}
}
