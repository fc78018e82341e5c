package agent

import (
	"context"
	"math"
)

// Never is the delay of a provider that does not answer.
const Never = math.MaxInt

// Scripted is the deterministic provider.
type Scripted struct {
	Delay  int                 // in ticks
	Answer func(Request) Reply // called as the request is made
	Usage  Usage               // of each request, unless its reply says less
}

// Capabilities implements Provider.
func (Scripted) Capabilities() Capabilities {
	return Capabilities{Kind: Deterministic, Name: "scripted", ToolCalls: true}
}

// Bound implements Provider.
func (p Scripted) Bound(Request) Usage { return p.Usage }

// Ask implements Provider.
func (p Scripted) Ask(_ context.Context, r Request) Pending {
	var reply Reply
	if p.Answer != nil {
		reply = p.Answer(r)
	}
	return func(now int) (Reply, bool) { return reply, now-r.Tick >= p.Delay }
}

// Probe implements Provider.
func (Scripted) Probe(context.Context) Pending {
	return func(int) (Reply, bool) { return Reply{}, true }
}
