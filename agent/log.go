package agent

// A Log is every input to a session from its beginning, in order.
type Log []Logged

// A Logged is an entry, and the tick before which it was applied.
type Logged struct {
	Tick  int
	Entry Entry
}

// A Follower drives a session from a log, which may still be growing. The host gives that session
// no inputs of its own, and an Asker will ask nobody for it.
type Follower struct {
	session *Session
	log     *Log
}

// Follow takes away a session's authority. The session is new, or restored to a state that the
// log's own session was once in.
func Follow(s *Session, log *Log) *Follower {
	s.following = true
	return &Follower{s, log}
}

// Tick applies the entries that are due, and then ticks the session.
func (f *Follower) Tick(now int) (intent Intent, began bool) {
	st := &f.session.state
	for st.Inputs < len(*f.log) && (*f.log)[st.Inputs].Tick <= now {
		f.session.Apply((*f.log)[st.Inputs].Entry)
	}
	return f.session.Tick(now)
}

// TakeOver gives the session authority from here on, and is the end of the follower. If the session
// writes to the log that it followed, its next input replaces the future that was there.
func (f *Follower) TakeOver() { f.session.following = false }
