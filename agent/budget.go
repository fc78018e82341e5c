package agent

import "time"

// A Budget limits what is asked. None of its limits is ever passed: a request is made only if the
// most that it could use still fits, and is dropped when the time runs out. Zero is no limit.
type Budget struct {
	Requests     int
	Tokens, Cost int64
	Time         time.Duration // spent waiting for answers
}

// lacks names the limit that leaves no room for one more request, if any does.
func (b Budget) lacks(spent Budget, next Usage) string {
	switch {
	case b.Requests > 0 && spent.Requests >= b.Requests:
		return "requests"
	case b.Tokens > 0 && (spent.Tokens >= b.Tokens || next.Tokens > b.Tokens-spent.Tokens):
		return "tokens"
	case b.Cost > 0 && (spent.Cost >= b.Cost || next.Cost > b.Cost-spent.Cost):
		return "cost"
	case b.Time > 0 && spent.Time >= b.Time:
		return "time"
	}
	return ""
}
