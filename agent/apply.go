package agent

import (
	"cmp"
	"fmt"
	"slices"
)

const keptNews = 16

// Apply gives the session an input, between ticks. It cannot fail: a bad answer is counted as refused.
func (s *Session) Apply(e Entry) {
	st := &s.state
	if !s.ticking {
		st.Inputs++
		if log := s.config.Log; log != nil && !s.following {
			*log = append((*log)[:min(len(*log), st.Inputs-1)], Logged{st.Tick, e})
		}
	}
	switch e.Kind {
	case Answered:
		s.answered(e)
	case Failed:
		st.Counts.Failures++
		st.Degraded = e.Trouble
	case Interrupted:
		st.Counts.Interrupts++
	case Health:
		st.Consulting, st.Degraded = e.Consulting, e.Trouble
	case Completed:
		if e.Intent == st.Current.ID {
			s.end(Done)
		}
	case Observed:
		s.observed(e.Observation)
	}
}

func (s *Session) observed(o Observation) {
	st := &s.state
	st.Observations++
	st.Unread = append(st.Unread, News{o, st.Observations})
	if len(st.Unread) > keptNews { // the oldest of the least makes room
		least := slices.MinFunc(st.Unread, func(a, b News) int { return cmp.Compare(a.Priority, b.Priority) })
		st.Unread = slices.DeleteFunc(st.Unread, func(n News) bool { return n == least })
	}
	if o.Priority > st.Current.Priority {
		s.end(Displaced)
	}
	if o.Priority > st.Buffered.Priority {
		s.dropBuffered()
	}
}

func (s *Session) answered(e Entry) {
	st := &s.state
	st.Counts.Answers++
	st.Degraded = Trouble{}
	st.Unread = slices.DeleteFunc(st.Unread, func(n News) bool { return n.Number <= e.Read })
	intent := s.newIntent(Plan{Why: e.Why}, FromModel)
	bound, trouble := s.judge(e)
	if trouble.Fault != "" {
		for _, call := range e.Calls {
			intent.Calls = append(intent.Calls, Call{plain(call.Tool), plain(call.Args)})
		}
		s.refuse(intent, trouble)
		return
	}
	known := true
	for n, b := range bound {
		tool, _ := s.tool(b.call.Tool)
		if n == 0 || tool.priority > intent.Priority {
			intent.Priority = tool.priority
		}
		ticks := b.ticks()
		intent.Calls, intent.Ticks, known = append(intent.Calls, b.call), intent.Ticks+ticks, known && ticks > 0
	}
	if !known {
		intent.Ticks = 0
	}
	s.dropBuffered()
	st.Buffered = intent
}

func (s *Session) judge(e Entry) ([]binding, Trouble) {
	switch {
	case e.Trouble.Fault != "":
		return nil, e.Trouble
	case s.config.MaxAge > 0 && e.Age > s.config.MaxAge:
		return nil, Trouble{TooOld, fmt.Sprintf("it took %d ticks", e.Age)}
	case len(e.Calls) == 0:
		return nil, Trouble{Fault: NoCall}
	}
	return s.vet(e.Calls)
}
