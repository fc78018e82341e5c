package agent

import (
	"context"
	"fmt"
	"math"
	"slices"
	"time"
)

const forever = time.Duration(math.MaxInt64)

// A question is the open request.
type question struct {
	to      *link
	pending Pending
	cancel  context.CancelFunc
	bound   Usage
	tick    int
	began   time.Time
	allowed time.Duration
	read    int // the number of the last observation made before it
	urgency int // the highest priority of those that it tells of
}

func (a *Asker) ask(to *link, r Request) {
	q := &question{to: to, bound: to.Bound(r), tick: a.tick, began: time.Now(), allowed: a.patience(to), read: a.session.state.Observations}
	if a.checkBudget(q.bound); a.trouble.Fault == BudgetSpent {
		return
	}
	q.urgency = math.MinInt
	for _, o := range r.Observations {
		q.urgency = max(q.urgency, o.Priority)
	}
	ctx, cancel := context.WithTimeout(context.Background(), q.allowed)
	q.pending, q.cancel = to.Ask(ctx, r), cancel
	a.open, a.askedFor = q, a.occasion()
	a.spent.Requests++
}

func (a *Asker) patience(to *link) time.Duration {
	allowed := usualTimeout
	if a.asking.Timeout > 0 {
		allowed = a.asking.Timeout
	} else if to.Capabilities().Kind == Deterministic {
		allowed = forever
	}
	if limit := a.asking.Budget.Time; limit > 0 {
		allowed = min(allowed, limit-a.spent.Time)
	}
	return allowed
}

func (a *Asker) checkBudget(next Usage) {
	if limit := a.asking.Budget.lacks(a.spent, next); limit != "" {
		a.trouble = Trouble{BudgetSpent, limit}
	}
}

func (q *question) poll(now int) (Reply, bool) {
	if reply, arrived := q.pending(now); arrived {
		return reply, true
	}
	if time.Since(q.began) < q.allowed {
		return Reply{}, false
	}
	return Reply{Trouble: Trouble{TimedOut, fmt.Sprint("no answer in ", q.allowed.Round(time.Millisecond))}}, true
}

// spentWith returns what will have been spent if the open request ends now, with that reply.
func (a *Asker) spentWith(reply Reply) Budget {
	spent, used := a.spent, a.open.bound
	if reply.Usage != nil {
		used = *reply.Usage
	}
	if reply.Took == 0 {
		reply.Took = time.Since(a.open.began)
	}
	spent.Tokens += used.Tokens
	spent.Cost += used.Cost
	spent.Time += min(reply.Took, a.open.allowed)
	return spent
}

func (a *Asker) settle(reply Reply) {
	a.open.cancel()
	a.spent, a.open = a.spentWith(reply), nil
}

// receive closes the open request, and returns what it did.
func (a *Asker) receive(reply Reply) Entry {
	q, before := a.open, a.spent.Time
	a.settle(reply)
	defer a.checkBudget(Usage{})
	if fault := reply.Trouble.Fault; fault != "" && !fault.ofAnswer() {
		q.to.rest(reply.RetryAfter)
		a.trouble = reply.Trouble.Plain()
		return Entry{Kind: Failed, Trouble: a.trouble}
	}
	a.trouble, a.latency, q.to.pause = Trouble{}, a.spent.Time-before, 0
	if q.to == &a.main {
		a.latencies.add(a.tick - q.tick)
	}
	e := Entry{Kind: Answered, Calls: slices.Clone(reply.Calls), Why: plain(reply.Why), Age: a.tick - q.tick, Read: q.read, Trouble: reply.Trouble.Plain()}
	if a.asking.During == Discard {
		e.Read = a.session.state.Observations
	}
	if oversized(e.Calls) {
		e.Calls, e.Trouble = nil, Trouble{TooLarge, "the calls are too many or too long"}
	}
	return e
}
