package agent

import (
	"context"
	"time"
)

const (
	firstPause   = time.Second
	longestPause = 30 * time.Second
	probeTimeout = 10 * time.Second
)

// A link is a provider, and whether it may be asked just now.
type link struct {
	Provider
	unproved  bool // it is local, and has yet to pass a probe
	probe     Pending
	stopProbe context.CancelFunc
	pause     time.Duration // doubles with each failure in a row
	resumes   time.Time
}

func newLink(p Provider) link {
	return link{Provider: p, unproved: p != nil && p.Capabilities().Kind == Local}
}

func (l *link) ready() bool { return l.Provider != nil && !l.unproved && !time.Now().Before(l.resumes) }

// prove moves the probe along, and reports its result once. One that fails is tried again after a pause.
func (l *link) prove(now int) (_ Trouble, finished bool) {
	if !l.unproved || time.Now().Before(l.resumes) {
		return Trouble{}, false
	}
	if l.probe == nil {
		ctx, stop := context.WithTimeout(context.Background(), probeTimeout)
		l.probe, l.stopProbe = l.Probe(ctx), stop
	}
	reply, finished := l.probe(now)
	if !finished {
		return Trouble{}, false
	}
	l.dropProbe()
	if reply.Trouble.Fault != "" {
		l.rest(reply.RetryAfter)
		return Trouble{ProbeFailed, reply.Trouble.String()}.Plain(), true
	}
	l.unproved, l.pause = false, 0
	return Trouble{}, true
}

func (l *link) dropProbe() {
	if l.probe != nil {
		l.stopProbe()
		l.probe = nil
	}
}

// rest leaves a provider alone after a failure, for at least as long as it asked.
func (l *link) rest(asked time.Duration) {
	if l.Capabilities().Kind != Deterministic {
		l.pause = min(max(2*l.pause, firstPause), longestPause)
		l.resumes = time.Now().Add(max(l.pause, asked))
	}
}
