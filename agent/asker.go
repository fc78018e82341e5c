package agent

import "time"

// During is the fate of an observation that comes while a request is open.
type During string

// The fates. The zero value waits.
const (
	Wait      During = ""          // for the next request
	Interrupt During = "interrupt" // ask again at once, if it outranks all that the open request tells of
	Discard   During = "discard"   // the model never reads it
)

// usualTimeout is how long an answer is waited for, unless Asking says otherwise.
const usualTimeout = 2 * time.Minute

// Asking says whom to ask, and how much.
type Asking struct {
	Provider Provider // nil asks nobody
	Quick    Provider // takes the interrupts; nil leaves them to Provider
	Budget   Budget
	During   During
	Timeout  time.Duration
}

// An Asker consults a provider for one session at a time. It is no part of that session's state,
// never blocks, and is not safe for concurrent use.
type Asker struct {
	asking      Asking
	main, quick link
	open        *question
	trouble     Trouble

	session   *Session // as last polled
	tick      int
	askedFor  occasion
	latencies latencies
	latency   time.Duration
	spent     Budget
}

// NewAsker returns an asker, which contacts nobody until it is polled.
func NewAsker(asking Asking) *Asker {
	a := &Asker{}
	a.Set(asking)
	return a
}

// Set cancels any open request, and starts afresh with other providers. What is spent stays spent.
func (a *Asker) Set(asking Asking) {
	a.Cancel()
	*a = Asker{asking: asking, main: newLink(asking.Provider), quick: newLink(asking.Quick), spent: a.spent}
}

// Cancel drops any open request or probe. The next Poll may ask again.
func (a *Asker) Cancel() {
	if a.open != nil {
		a.settle(Reply{})
	}
	a.main.dropProbe()
	a.quick.dropProbe()
	a.askedFor = occasion{}
}

// Close cancels any open request, and asks no more.
func (a *Asker) Close() { a.Set(Asking{}) }

// A Status is how the asking is going.
type Status struct {
	Provider        Capabilities // zero if there is none
	Asking, Probing bool
	Latency         time.Duration // of the last answer
	Estimate        int           // of the next, in ticks; 0 is unknown
	Budget, Spent   Budget
}

// Status is for display: none of it is the same on a replay.
func (a *Asker) Status() Status {
	s := Status{
		Asking: a.open != nil, Probing: a.main.probe != nil, Latency: a.latency, Estimate: a.latencies.estimate(),
		Budget: a.asking.Budget, Spent: a.spent,
	}
	if a.main.Provider != nil {
		s.Provider = a.main.Capabilities()
	}
	return s
}
