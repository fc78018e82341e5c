package goap

import (
	"fmt"

	"wheal/bt"
)

// A Failure is why there is no plan.
type Failure uint8

// The values are stored in saves, so their order is fixed.
const (
	None        Failure = iota // there is a plan, or no need of one
	Unreachable                // some fact cannot be given the value that is needed
	Conflict                   // each part of the goal can be had, but not all at once
	TooHard                    // the search met MaxStates or MaxPlanLength, so a plan may yet exist
	GaveUp                     // MaxPlans plans were made, and none reached the goal
)

// String returns the failure in a few words.
func (f Failure) String() string {
	switch f {
	case None:
		return "no failure"
	case Unreachable:
		return "no plan: a needed fact is out of reach"
	case Conflict:
		return "no plan: the parts of the goal exclude each other"
	case TooHard:
		return "no plan within the limits of the search"
	case GaveUp:
		return "gave up after too many plans"
	}
	return "unknown failure"
}

// A Report is an agent's latest plan, as an inspector shows it.
type Report struct {
	Status  bt.Status // of the planner's node; if it is Idle the rest is empty
	Steps   []string
	Done    int // how many of the steps
	Cost    int
	Barred  []string // the steps that have failed in this run
	Failure Failure
	Why     string // the failure in words, naming the fact to blame if there is one; empty for None
}

// Report returns the runner's latest plan, or why it has none. It allocates.
func (p *Planner[A]) Report(runner bt.Runner[A]) Report {
	st, status := bt.DirectorState[state](runner, p.node.Name)
	report := Report{Status: status, Done: int(st.Next), Cost: int(st.Cost), Failure: st.Failure}
	for _, step := range st.Plan[:st.Length] {
		report.Steps = append(report.Steps, p.node.Children[step].Name)
	}
	for i, step := range p.node.Children {
		if st.Barred&(1<<i) != 0 {
			report.Barred = append(report.Barred, step.Name)
		}
	}
	if st.Failure == Unreachable {
		report.Why = fmt.Sprintf("no plan: nothing can make %q %t", p.facts[st.Lacking].Name, st.LackingValue)
	} else if st.Failure != None {
		report.Why = st.Failure.String()
	}
	return report
}
