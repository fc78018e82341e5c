package bench

import (
	"context"
	"time"

	"wheal/agent"
)

// A punctual provider answers a fixed number of ticks after it is asked, and holds up the game if it must.
type punctual struct {
	agent.Provider
	delay int
}

func (p punctual) Ask(ctx context.Context, r agent.Request) agent.Pending {
	return awaited(p.Provider.Ask(ctx, r), r.Tick+p.delay)
}

func (p punctual) Probe(ctx context.Context) agent.Pending { return awaited(p.Provider.Probe(ctx), 0) }

func awaited(pending agent.Pending, due int) agent.Pending {
	return func(now int) (agent.Reply, bool) {
		for ; now >= due; time.Sleep(10 * time.Millisecond) {
			if reply, arrived := pending(now); arrived {
				return reply, true
			}
		}
		return agent.Reply{}, false
	}
}
