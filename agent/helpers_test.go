package agent

import (
	"context"
	"errors"
	"flag"
	"testing"

	"go.uber.org/goleak"
)

// TestMain seeds the property test. Pass -rapid.seed=0 to try other cases.
func TestMain(m *testing.M) {
	if err := errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.checks", "40")); err != nil {
		panic(err)
	}
	goleak.VerifyTestMain(m)
}

type chore struct {
	Name string `json:"name"`
}

func do(name string) []Call { return []Call{NewCall("do@1", chore{name})} }

func says(name string) func(Request) Reply {
	return func(Request) Reply { return Reply{Calls: do(name), Why: "it seems best"} }
}

// A house is a host. Its floor sweeps, and every chore takes the same time.
type house struct {
	*testing.T
	*Session
	asker     *Asker
	log       Log
	now       int
	length    int // of a chore; 0 is unknown, and never over
	forbidden map[string]bool
	done      []string
	entries   []Entry
}

func newHouse(t *testing.T, length int, asking Asking, adjust ...func(*Config)) *house {
	h := &house{T: t, length: length, asker: NewAsker(asking), forbidden: map[string]bool{}}
	t.Cleanup(h.asker.Close)
	spec := ToolSpec[chore]{
		ID: "do@1",
		Guard: func(c chore) error {
			if h.forbidden[c.Name] {
				return errors.New("no " + c.Name)
			}
			return nil
		},
		Act:   func(c chore) { h.done = append(h.done, c.Name) },
		Ticks: func(chore) int { return h.length },
	}
	urgent := spec
	urgent.ID, urgent.Priority = "rush@2", 5
	config := Config{
		Floor: func() Plan { return Plan{Calls: do("sweep"), Ticks: h.length} },
		Tools: []Tool{NewTool(spec), NewTool(urgent)}, Log: &h.log,
	}
	for _, f := range adjust {
		f(&config)
	}
	var err error
	if h.Session, err = NewSession(config); err != nil {
		t.Fatal(err)
	}
	return h
}

func (h *house) poll() {
	h.Helper()
	if e, ok := h.asker.Poll(h.Session, h.now, func() Briefing { return Briefing{Situation: "dusty"} }); ok {
		if err := e.Check(); err != nil {
			h.Fatal(err)
		}
		h.entries = append(h.entries, e)
		h.Apply(e)
	}
}

func (h *house) run(ticks int) {
	h.Helper()
	for range ticks {
		h.poll()
		intent, _ := h.Tick(h.now)
		if intent.ID == 0 || !h.state.Running || len(intent.Calls) == 0 {
			h.Fatalf("no intent at tick %d", h.now)
		}
		if h.now++; h.length > 0 && h.now-intent.Began >= h.length {
			h.Complete(intent.ID)
		}
	}
}

func (h *house) lastOutcome() Outcome { return h.state.Past[len(h.state.Past)-1] }

// A spy is a scripted provider that keeps its requests, and may pass for another kind.
type spy struct {
	Scripted
	kind     Kind
	probe    func() (Reply, bool)
	probes   int
	requests []Request
	contexts []context.Context
}

func newSpy(delay int, answer func(Request) Reply) *spy {
	return &spy{Scripted: Scripted{Delay: delay, Answer: answer}, kind: Deterministic}
}

func (s *spy) Capabilities() Capabilities { return Capabilities{Kind: s.kind} }

func (s *spy) Ask(ctx context.Context, r Request) Pending {
	s.requests, s.contexts = append(s.requests, r), append(s.contexts, ctx)
	return s.Scripted.Ask(ctx, r)
}

func (s *spy) Probe(context.Context) Pending {
	s.probes++
	return func(int) (Reply, bool) { return s.probe() }
}

func (s *spy) open() (n int) {
	for _, ctx := range s.contexts {
		if ctx.Err() == nil {
			n++
		}
	}
	return n
}

func (s *spy) ticks() (ticks []int) {
	for _, r := range s.requests {
		ticks = append(ticks, r.Tick)
	}
	return ticks
}
