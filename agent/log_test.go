package agent

import (
	"slices"
	"strings"
	"testing"

	"github.com/fxamacker/cbor/v2"
	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"
)

func throughAFile[T any](t *testing.T, saved T) (loaded T) {
	text, err := cbor.Marshal(saved)
	if err == nil {
		err = cbor.Unmarshal(text, &loaded)
	}
	if err != nil {
		t.Fatal(err)
	}
	return loaded
}

func TestAFollowerReachesEveryStateFromTheLogAndAsksNobody(t *testing.T) {
	replies := []Reply{
		{Calls: do("dust")}, {Calls: slices.Concat(do("mop"), do("dry"))}, {Calls: []Call{NewCall("rush@2", chore{"fire"})}},
		{Calls: []Call{{"do@1", `{"a":1,"b":2}`}}}, {}, {Trouble: Trouble{Loading, "wait"}},
	}
	limits := func(c *Config) { c.Limit, c.MaxAge = 20, 25 }
	rapid.Check(t, func(r *rapid.T) {
		model := newSpy(1, func(Request) Reply { return rapid.SampledFrom(replies).Draw(r, "reply") })
		during := rapid.SampledFrom([]During{Wait, Interrupt, Discard}).Draw(r, "during")
		h := newHouse(t, 12, Asking{Provider: model, During: during, Budget: Budget{Requests: 12}}, limits)
		var states []State
		for range 200 {
			switch rapid.IntRange(0, 30).Draw(r, "event") {
			case 9:
				h.Observe(Observation{"a noise", rapid.IntRange(0, 7).Draw(r, "priority")})
			case 10:
				h.Complete(h.Current().ID)
			case 11:
				model.Delay = rapid.IntRange(1, 30).Draw(r, "delay")
			}
			h.poll()
			h.Tick(h.now)
			h.now, states = h.now+1, append(states, h.State())
		}

		unasked := newSpy(1, says("gossip"))
		twin, from := newHouse(t, 12, Asking{Provider: unasked}, limits), rapid.IntRange(0, 199).Draw(r, "from")
		if from > 0 {
			if err := twin.Restore(throughAFile(t, states[from-1])); err != nil {
				r.Fatal(err)
			}
		}
		follower := Follow(twin.Session, new(throughAFile(t, h.log)))
		for twin.now = from; twin.now < len(states); twin.now++ {
			twin.poll()
			if follower.Tick(twin.now); twin.now%20 == 19 && !cmp.Equal(states[twin.now], twin.State(), cmpopts.EquateEmpty()) {
				r.Fatalf("tick %d: %s", twin.now, cmp.Diff(states[twin.now], twin.State()))
			}
		}
		if len(unasked.requests) > 0 || twin.HasAuthority() || !slices.Equal(twin.done, h.done[len(h.done)-len(twin.done):]) {
			r.Fatalf("it asked %d times, and did %v for %v", len(unasked.requests), twin.done, h.done)
		}
	})
}

func TestTheLogHoldsCompletionsAndInterruptsButNotTheFloor(t *testing.T) {
	h := newHouse(t, 10, Asking{Provider: Scripted{Delay: 4, Answer: says("dust")}, During: Interrupt})
	h.run(3)
	h.Observe(Observation{Reason: "a drip"})
	h.run(7)
	var kinds []EntryKind
	var ticks []int
	for _, l := range h.log {
		kinds, ticks = append(kinds, l.Entry.Kind), append(ticks, l.Tick)
	}
	if !slices.Equal(kinds, []EntryKind{Health, Observed, Interrupted, Answered, Completed}) || !slices.Equal(ticks, []int{0, 3, 3, 7, 10}) {
		t.Errorf("logged %v at %v", kinds, ticks)
	}
}

func TestTakingOverAfterARewindReplacesTheFuture(t *testing.T) {
	h := newHouse(t, 10, Asking{Provider: Scripted{Delay: 2, Answer: says("dust")}})
	h.run(100)
	if err := h.Restore(State{}); err != nil {
		t.Fatal(err)
	}
	follower := Follow(h.Session, &h.log)
	for h.now = 0; h.now < 25; h.now++ {
		follower.Tick(h.now)
	}
	follower.TakeOver()
	h.asker.Set(Asking{Provider: Scripted{Delay: 2, Answer: says("mop")}})
	if h.run(10); !slices.Equal(h.Current().Calls, do("mop")) || h.log[len(h.log)-1].Tick > 35 || len(h.log) != h.state.Inputs {
		t.Errorf("now %+v, with a log of %+v", h.Current(), h.log)
	}
}

func TestEntriesThatCouldNotHaveBeenLoggedAreRefused(t *testing.T) {
	for _, e := range []Entry{
		{}, {Kind: Answered, Why: "two\nlines"}, {Kind: Answered, Age: -1}, {Kind: Answered, Calls: make([]Call, 9)},
		{Kind: Failed, Trouble: Trouble{Loading, strings.Repeat("x", 201)}},
	} {
		if e.Check() == nil {
			t.Errorf("passed %+v", e)
		}
	}
}
