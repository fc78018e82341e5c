// Package bt runs behaviour trees for many agents at once, deterministically and without allocating.
//
// A [Registry] names the game's actions and conditions. A tree is written as [Node] values, and
// [Registry.Build] flattens it into a [Tree] that all agents share. A [Pool] gives each agent a [Runner],
// which holds all that differs between agents. The type parameter A is the game's agent, such as *Worker.
//
// # Time
//
// An action is told the ticks that have passed since its own last turn. That is 0 on the turn it starts
// or comes back from being suspended, 1 from then on, and more if the agent is not ticked on every tick.
// So no tick is counted twice: thirty ticks of work begun on tick 100 end on tick 130.
//
// # Suspend and abort
//
// A running branch is suspended when an earlier child of a [Selector] takes over, or when [At] has to go
// back to its place. It keeps its cursors and its actions' state, its waits and deadlines stand still, and
// it goes on from there when it is next reached, even if the selector has succeeded in the meantime.
//
// A running or suspended branch is aborted, and starts afresh when it is next reached, when
//   - a node above it fails, such as a [Guard] whose condition is false or a [Deadline] that has passed;
//   - a [Sequence] above it moves on to its next step;
//   - a [Parallel] or [Chosen] above it ends, or [At] has reached its place by way of it;
//   - a [Director] above it turns to another child, or ends;
//   - the game calls [Runner.Abort], [Runner.Reset] or [Runner.Release].
//
// The guards inside a suspended branch are not checked until it is reached again.
//
// # Randomness
//
// Actions draw from package keyed, by agent, stream and salt, so a runner has no generator to save.
package bt
