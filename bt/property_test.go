package bt_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"wheal/bt"
)

func pick(t *rapid.T, from ...string) string { return rapid.SampledFrom(from).Draw(t, "pick") }

// randomTree uses every kind of node. Those with children are named n1, n2 and so on.
func randomTree(t *rapid.T, r *bt.Registry[*puppet], depth int, named *int) bt.Node {
	fact, count := pick(t, "rain", "hungry", "there"), rapid.IntRange(1, 5).Draw(t, "count")
	if depth == 0 {
		leaves := []bt.Node{bt.Do("eat"), bt.Do("dig"), bt.Do("walk"), bt.Do("meddle"), bt.Check(fact), bt.Wait("w", count)}
		return rapid.SampledFrom(leaves).Draw(t, "leaf")
	}
	*named++
	name := fmt.Sprint("n", *named)
	a, b := randomTree(t, r, rapid.IntRange(0, depth-1).Draw(t, "depth"), named), randomTree(t, r, depth-1, named)
	return rapid.SampledFrom([]bt.Node{
		bt.Selector(name, bt.Guard("g", fact, a), b), bt.Sequence(name, a, b), bt.At(name, fact, a, b), bt.Guard(name, fact, b),
		bt.Selector(name, a, b), bt.ResumingSelector(name, a, b), bt.Parallel(name, a, b), alternate(r, name, a, b),
		bt.Chosen(name, "job", a.Named("mine"), b.Named("haul")), bt.Invert(name, b), bt.Succeed(name, b),
		bt.Repeat(name, count, b), bt.RepeatWhile(name, fact, b), bt.Forever(name, b),
		bt.Cooldown(name, count, b), bt.Deadline(name, count, b),
	}).Draw(t, "node")
}

func randomTwins(t *rapid.T) (a, b *puppet) {
	r := newRegistry()
	root, target := randomTree(t, r, 4, new(int)), pick(t, "none", "n1", "n2", "n3", "eat")
	twin := func() *puppet {
		p := puppetOf(t, r, root, nil, "hungry", "there")
		p.during = func() {
			p.facts["hungry"] = !p.facts["hungry"]
			p.mind.Abort(p, target)
		}
		return p
	}
	return twin(), twin()
}

// live does the same random thing to each puppet, and then ticks it.
func live(t *rapid.T, puppets ...*puppet) {
	event := pick(t, "", "", "", "", "rain", "hungry", "there", "dig fails", "mine", "haul", "n2", "n4")
	gap := rapid.Int64Range(1, 2).Draw(t, "gap")
	for _, p := range puppets {
		switch event {
		case "mine", "haul":
			p.job = event
		case "n2", "n4":
			p.mind.Abort(p, event)
		default:
			p.facts[event] = !p.facts[event]
		}
		p.now += gap
		p.mind.Tick(p, p.now)
	}
}

// A restored runner has no shortcut, so this also holds the shortcut to the full walk.
func TestARunnerRestoredOnEveryTickGoesOnExactly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		steady, reloaded := randomTwins(t)
		for range 60 {
			live(t, steady, reloaded)
			saved := reloaded.mind.Save()
			if string(encode(t, steady.mind.Save())) != string(encode(t, saved)) {
				t.Fatal(cmp.Diff(steady.mind.Save(), saved))
			}
			if err := reloaded.mind.Restore(saved); err != nil {
				t.Fatal(err)
			}
		}
		if diff := cmp.Diff(steady.log, reloaded.log); diff != "" {
			t.Fatal(diff)
		}
	})
}

func TestEveryActionThatStartsEndsOnce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, _ := randomTwins(t)
		for range 60 {
			live(t, p)
		}
		p.mind.Release(p)
		open := map[string]int{}
		for _, line := range p.log {
			hook, action, _ := strings.Cut(line, " ")
			open[action] += map[string]int{"start": 1, "finish": -1, "fail": -1, "abort": -1}[hook]
		}
		for action, count := range open {
			if count != 0 {
				t.Fatalf("%s started %d times more than it ended: %v", action, count, p.log)
			}
		}
	})
}

func TestDamageIsRefusedOrHarmless(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, _ := randomTwins(t)
		for range 30 {
			live(t, p)
			saved := p.mind.Save()
			if len(saved.Nodes) == 0 {
				continue
			}
			n := &saved.Nodes[rapid.IntRange(0, len(saved.Nodes)-1).Draw(t, "node")]
			switch pick(t, "status", "child", "timer") {
			case "status":
				n.Status = bt.Status(rapid.IntRange(0, 5).Draw(t, "status"))
			case "child":
				n.Child = rapid.Uint16Range(0, 20).Draw(t, "child")
			default:
				n.Timer = rapid.Uint32().Draw(t, "timer")
			}
			if err := p.mind.Restore(saved); err != nil && p.mind.Status() != bt.Idle {
				t.Fatalf("the runner is %v after %v", p.mind.Status(), err)
			}
		}
	})
}
