package agent

import "slices"

const keptOutcomes = 8

// beginNext fills the current slot from the buffer or, failing that, from the floor.
func (s *Session) beginNext() {
	st := &s.state
	if next := st.Buffered; next.ID != 0 {
		st.Buffered = Intent{}
		bound, trouble := s.vet(next.Calls)
		if trouble.Fault == "" {
			st.Counts.Model++
			s.begin(next, bound)
			return
		}
		s.refuse(next, trouble)
	}
	next := s.newIntent(s.config.Floor(), FromFloor)
	bound, trouble := s.vet(next.Calls)
	if trouble.Fault != "" {
		s.remember(next, Refused, trouble)
		next = s.newIntent(Plan{Ticks: next.Ticks, Why: plain(trouble.String())}, FromFloor)
	}
	st.Counts.Floor++
	s.begin(next, bound)
}

func (s *Session) newIntent(p Plan, source Source) Intent {
	s.state.Intents++
	return Intent{Plan: p, ID: s.state.Intents, Source: source}.clone()
}

func (s *Session) begin(next Intent, bound []binding) {
	next.Began = s.state.Tick
	s.state.Current, s.state.Running = next, true
	for n, b := range bound {
		if n > 0 && b.guard() != nil { // the calls before it have changed the world
			return
		}
		b.act()
	}
}

// vet checks calls against their tools' schemas and guards. What it says of a refusal is saved, so
// it leaves out the validator's own words, which depend on the order of a map.
func (s *Session) vet(calls []Call) (bound []binding, _ Trouble) {
	for _, call := range calls {
		tool, known := s.tool(call.Tool)
		if !known {
			return nil, Trouble{UnknownTool, call.Tool}.Plain()
		}
		b, fits := tool.bind(call.Args)
		if !fits {
			return nil, Trouble{BadArguments, call.Tool + " does not take " + call.Args}.Plain()
		}
		if err := b.guard(); err != nil {
			return nil, Trouble{NotAllowed, err.Error()}.Plain()
		}
		bound = append(bound, b)
	}
	return bound, Trouble{}
}

func (s *Session) tool(id string) (Tool, bool) {
	n := slices.IndexFunc(s.config.Tools, func(t Tool) bool { return t.info.ID == id })
	if n < 0 {
		return Tool{}, false
	}
	return s.config.Tools[n], true
}

func (s *Session) end(how Ending) {
	if s.state.Running {
		s.state.Running = false
		s.remember(s.state.Current, how, Trouble{})
	}
}

func (s *Session) dropBuffered() {
	if s.state.Buffered.ID != 0 {
		s.remember(s.state.Buffered, Displaced, Trouble{})
		s.state.Buffered = Intent{}
	}
}

func (s *Session) refuse(i Intent, t Trouble) {
	s.state.Counts.Refused++
	s.remember(i, Refused, t)
}

func (s *Session) remember(i Intent, how Ending, t Trouble) {
	past := append(s.state.Past, Outcome{i, s.state.Tick, how, t})
	s.state.Past = past[max(0, len(past)-keptOutcomes):]
}
