package bt

// An Inspection is all that an inspector shows of one runner, whatever its type of agent.
type Inspection struct {
	Nodes     []NodeView
	Notes     []Note
	Decisions []Decision // oldest first; none without a recorder
	Paused    bool
}

// Inspect returns a copy of the runner's tree, blackboard and recorded decisions. It allocates.
func (r Runner[A]) Inspect() Inspection {
	seen := Inspection{Nodes: r.AppendNodes(nil), Notes: r.Board().AppendNotes(nil), Paused: r.Paused()}
	if recorder := r.mind().recorder; recorder != nil {
		seen.Decisions = recorder.AppendDecisions(nil)
	}
	return seen
}

// Record gives the runner a recorder with room for a number of decisions, unless it has one.
func (r Runner[A]) Record(room int) {
	if r.mind().recorder == nil {
		r.SetRecorder(NewRecorder(room))
	}
}
