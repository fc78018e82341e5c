package agent

// Poll moves the asking along, before the session's Tick(now) or while time stands still. If it
// returns an entry, the host logs it and applies it before polling again. brief is called only to
// make a request. Polling another session, or an earlier tick, cancels the open request.
func (a *Asker) Poll(s *Session, now int, brief func() Briefing) (Entry, bool) {
	if s != a.session || now < a.tick || s.following {
		a.Cancel()
	}
	if a.session, a.tick = s, now; s.following {
		return Entry{}, false
	}
	a.quick.prove(now)
	if trouble, finished := a.main.prove(now); finished {
		a.trouble = trouble
	}
	if a.open != nil {
		if reply, arrived := a.open.poll(now); arrived {
			return a.receive(reply), true
		}
		if a.overtaken() && a.interrupt(brief()) {
			return Entry{Kind: Interrupted}, true
		}
	} else if a.due() {
		a.ask(&a.main, a.request(brief()))
	}
	if consulting := a.main.Provider != nil; consulting != s.state.Consulting || a.trouble != s.state.Degraded {
		return Entry{Kind: Health, Consulting: consulting, Trouble: a.trouble}, true
	}
	return Entry{}, false
}

// An occasion is a reason to ask. Each gets one request, so that a model that is refused is not
// asked the same thing over and over.
type occasion struct{ intent, observations int }

func (a *Asker) occasion() occasion {
	return occasion{a.session.state.Current.ID, a.session.state.Observations}
}

// due reports whether to ask now: any later, and the answer would be expected too late.
func (a *Asker) due() bool {
	st := &a.session.state
	if st.Current.ID == 0 || st.Buffered.ID != 0 || a.askedFor == a.occasion() || a.trouble.Fault == BudgetSpent || !a.main.ready() {
		return false
	}
	length, estimate := st.Current.Ticks, a.latencies.estimate()
	if limit := a.session.config.Limit; limit > 0 {
		length = min(length, limit)
	}
	return !st.Running || length <= 0 || estimate == 0 || a.tick >= st.Current.Began+length-estimate
}

// overtaken reports whether the open request should give way to news. Each interrupt must outrank
// the last, so a stream of news cannot keep every answer away.
func (a *Asker) overtaken() bool {
	if a.asking.During != Interrupt || a.askedFor.observations == a.session.state.Observations {
		return false
	}
	a.askedFor.observations = a.session.state.Observations
	for _, news := range a.session.state.Unread {
		if news.Number > a.open.read && news.Priority > a.open.urgency {
			return true
		}
	}
	return false
}

// interrupt replaces the open request, unless the budget would not bear another.
func (a *Asker) interrupt(b Briefing) bool {
	to, r := &a.main, a.request(b)
	if r.Interrupt = true; a.quick.ready() {
		to = &a.quick
	}
	if a.asking.Budget.lacks(a.spentWith(Reply{}), to.Bound(r)) != "" {
		return false
	}
	a.settle(Reply{})
	a.ask(to, r)
	return true
}

func (a *Asker) request(b Briefing) Request {
	r := Request{Briefing: b, Tick: a.tick}
	for _, news := range a.session.state.Unread {
		r.Observations = append(r.Observations, news.Observation)
	}
	for _, tool := range a.session.config.Tools {
		r.Tools = append(r.Tools, tool.info)
	}
	return r
}
