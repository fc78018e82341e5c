package bt_test

import (
	"strings"
	"testing"

	"wheal/bt"
)

// A puppet is an agent whose conditions are set by the test, and who logs every hook.
type puppet struct {
	mind   bt.Runner[*puppet]
	facts  map[string]bool
	job    string
	worked map[string]int // the ticks that each action has been told of
	log    []string
	now    int64
	during func() // run by the instant action "meddle", and as "eat" finishes
}

type chore struct{ Done int32 }

func (p *puppet) note(words ...string) { p.log = append(p.log, strings.Join(words, " ")) }

// newRegistry has actions that take three ticks, or fail while the fact "NAME fails" is true.
func newRegistry() *bt.Registry[*puppet] {
	r := bt.NewRegistry[*puppet]()
	for _, name := range []string{"dig", "eat", "hide", "walk"} {
		hook := func(what string) func(*puppet, *chore) {
			return func(p *puppet, _ *chore) { p.note(what, name) }
		}
		bt.Register(r, name, bt.Action[*puppet, chore]{
			Start: hook("start"), Abort: hook("abort"), Suspend: hook("suspend"), Resume: hook("resume"),
			Valid: func(c *chore) bool { return c.Done >= 0 },
			Tick: func(p *puppet, c *chore, elapsed int) bt.Status {
				if p.facts[name+" fails"] {
					p.note("fail", name)
					return bt.Failed
				}
				p.worked[name] += elapsed
				if c.Done += int32(elapsed); c.Done < 3 {
					return bt.Running
				}
				p.note("finish", name)
				if p.during != nil && name == "eat" {
					p.during()
				}
				return bt.Succeeded
			},
		})
	}
	for _, fact := range []string{"rain", "hungry", "there", "alive"} {
		r.Condition(fact, func(p *puppet) bool { return p.facts[fact] })
	}
	r.Instant("yes", func(p *puppet) bool { p.note("yes"); return true })
	r.Instant("no", func(*puppet) bool { return false })
	r.Instant("meddle", func(p *puppet) bool { p.during(); return true })
	r.Chooser("job", bt.Chooser[*puppet]{
		Choose: func(p *puppet) string { return p.job },
		Done:   func(p *puppet, result bt.Status) { p.note("job", result.String()) },
		Abort:  func(p *puppet) { p.note("job aborted") },
	})
	return r
}

type fataler interface {
	Helper()
	Fatalf(format string, args ...any)
}

func newPuppet(t fataler, root bt.Node, facts ...string) *puppet {
	t.Helper()
	return puppetOf(t, newRegistry(), root, nil, facts...)
}

func puppetOf(t fataler, r *bt.Registry[*puppet], root bt.Node, layout *bt.Layout, facts ...string) *puppet {
	t.Helper()
	tree, err := r.Build(root, layout)
	if err != nil {
		t.Fatalf("building: %v", err)
	}
	p := &puppet{mind: bt.NewPool(tree).NewRunner(), facts: map[string]bool{}, worked: map[string]int{}}
	for _, fact := range facts {
		p.facts[fact] = true
	}
	return p
}

// run ticks a number of times, and checks the last status and all that was logged since the last check.
func (p *puppet) run(t *testing.T, ticks int, want bt.Status, log string) {
	t.Helper()
	got := p.mind.Status()
	for range ticks {
		p.now++
		got = p.mind.Tick(p, p.now)
	}
	if gotLog := strings.Join(p.log, ", "); got != want || gotLog != log {
		t.Fatalf("tick %d: %v after %q, want %v after %q", p.now, got, gotLog, want, log)
	}
	p.log = nil
}

func (p *puppet) path() string { return strings.Join(p.mind.AppendPath(nil), "/") }

func (p *puppet) statusOf(name string) bt.Status {
	for _, n := range p.mind.AppendNodes(nil) {
		if n.Name == name {
			return n.Status
		}
	}
	panic("no node " + name)
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func panics(f func()) (did bool) {
	defer func() { did = recover() != nil }()
	f()
	return false
}

// worker is a root tree like a game's: needs above the job in hand.
func worker() bt.Node {
	return bt.Guard("live", "alive", bt.Selector("choose",
		bt.Guard("shelter", "rain", bt.Do("hide")),
		bt.Guard("feed", "hungry", bt.Do("eat")),
		bt.Chosen("work", "job",
			bt.Sequence("mine", bt.Do("walk"), bt.Do("dig")),
			bt.Cooldown("rest", 100, bt.Wait("sit", 2)),
		),
	))
}
