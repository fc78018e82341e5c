package bt

import "wheal/world/fixed"

// A Decision is one change of mind, by a tree, a utility set or a planner.
type Decision struct {
	Tick   int64
	Node   string    // the node that decided
	Choice string    // the child concerned, if any
	Reason string    // a few words
	Score  fixed.Num // a utility's score or a plan's cost; otherwise 0
}

// A Recorder keeps the latest decisions of one runner. It affects nothing, and is not saved.
type Recorder struct {
	ring []Decision
	next int
}

// NewRecorder returns a recorder with room for a number of decisions, at least one.
func NewRecorder(room int) *Recorder { return &Recorder{ring: make([]Decision, 0, max(room, 1))} }

// AppendDecisions appends the decisions that are kept, oldest first.
func (r *Recorder) AppendDecisions(dst []Decision) []Decision {
	return append(append(dst, r.ring[r.next:]...), r.ring[:r.next]...)
}

func (r *Recorder) add(d Decision) {
	if len(r.ring) < cap(r.ring) {
		r.ring = append(r.ring, d)
		return
	}
	r.ring[r.next] = d
	r.next = (r.next + 1) % len(r.ring)
}

// SetRecorder makes the runner write its decisions to a recorder, or to none if it is nil. Runners
// that are ticked at the same time must not share one.
func (r Runner[A]) SetRecorder(recorder *Recorder) { r.mind().recorder = recorder }

func (m *mind[A]) record(n *node[A], choice, reason string) { m.recordScored(n, choice, reason, 0) }

func (m *mind[A]) recordScored(n *node[A], choice, reason string, score fixed.Num) {
	if m.recorder != nil {
		m.recorder.add(Decision{m.lastTurn, n.name, choice, reason, score})
	}
}
