package goap_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"wheal/bt"
	"wheal/bt/goap"
)

// A camper's steps each take a tick and then have their effects, unless the test breaks them.
type camper struct {
	facts   map[string]bool
	broken  map[string]bt.Status // ends so, with no effect
	did     []string
	now     int64
	mind    bt.Runner[*camper]
	planner *goap.Planner[*camper]
}

// values reads "a !b" as a true and b false.
func values(text string) goap.Values {
	v := goap.Values{}
	for _, word := range strings.Fields(text) {
		v[strings.TrimPrefix(word, "!")] = word[0] != '!'
	}
	return v
}

func step(name string, cost int, needs, effects string) goap.Step {
	return goap.Step{Do: bt.Do(name), Cost: cost, Needs: values(needs), Effects: values(effects)}
}

type fataler interface{ Fatal(args ...any) }

func newCamper(t fataler, facts []string, steps []goap.Step, goal, start string) *camper {
	r, problem := bt.NewRegistry[*camper](), goap.Problem[*camper]{Steps: steps, Goal: values(goal)}
	for _, name := range facts {
		problem.Facts = append(problem.Facts, goap.Fact[*camper]{Name: name, Holds: func(c *camper) bool { return c.facts[name] }})
	}
	for _, s := range steps {
		r.Action(s.Do.Name, func(c *camper, elapsed int) bt.Status {
			if elapsed == 0 {
				return bt.Running
			}
			c.did = append(c.did, s.Do.Name)
			if status, ok := c.broken[s.Do.Name]; ok {
				return status
			}
			for fact, value := range s.Effects {
				c.facts[fact] = value
			}
			return bt.Succeeded
		})
	}
	planner, err := goap.New(r, "help", problem)
	if err != nil {
		t.Fatal(err)
	}
	tree, err := r.Build(planner.Node(), nil)
	if err != nil {
		t.Fatal(err)
	}
	return &camper{facts: values(start), broken: map[string]bt.Status{}, mind: bt.NewPool(tree).NewRunner(), planner: planner}
}

func hungryCamper(t fataler, start string) *camper {
	return newCamper(t, strings.Fields("fed meal flour store fire woods"), []goap.Step{
		step("forage", 9, "woods", "meal"),
		step("eat", 1, "meal", "fed !meal"),
		step("cook", 2, "flour fire", "meal !flour"),
		step("fetch", 2, "store", "flour"),
	}, "fed", start)
}

func (c *camper) tick() bt.Status {
	c.now++
	return c.mind.Tick(c, c.now)
}

func (c *camper) finish() bt.Status {
	for c.tick() == bt.Running && c.now < 100 {
		continue
	}
	return c.mind.Status()
}

func (c *camper) ends(t *testing.T, status bt.Status, did, why string) {
	t.Helper()
	got := fmt.Sprintf("%v after [%s] %s", c.finish(), strings.Join(c.did, " "), c.planner.Report(c.mind).Why)
	if want := fmt.Sprintf("%v after [%s] %s", status, did, why); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestPlansFromWhatIsAtHand(t *testing.T) {
	hungryCamper(t, "fed").ends(t, bt.Succeeded, "", "")
	hungryCamper(t, "meal store fire").ends(t, bt.Succeeded, "eat", "")
	hungryCamper(t, "store fire woods").ends(t, bt.Succeeded, "fetch cook eat", "")
	hungryCamper(t, "fire woods").ends(t, bt.Succeeded, "forage eat", "")
}

func TestEachStepIsCheckedAgainBeforeItStarts(t *testing.T) {
	c := hungryCamper(t, "store fire woods")
	c.tick()
	c.facts["fire"] = false
	c.ends(t, bt.Succeeded, "fetch forage eat", "")
}

func TestAFailedStepIsLeftOut(t *testing.T) {
	c := hungryCamper(t, "store fire woods")
	c.broken["cook"] = bt.Failed
	c.ends(t, bt.Succeeded, "fetch cook forage eat", "")
	if barred := c.planner.Report(c.mind).Barred; !slices.Equal(barred, []string{"cook"}) {
		t.Errorf("barred %v, want cook", barred)
	}
}

func TestItSaysWhyThereIsNoPlan(t *testing.T) {
	hungryCamper(t, "fire").ends(t, bt.Failed, "", `no plan: nothing can make "woods" true`)

	c := hungryCamper(t, "meal")
	c.broken["eat"] = bt.Succeeded
	c.ends(t, bt.Failed, strings.TrimSpace(strings.Repeat("eat ", goap.MaxPlans)), goap.GaveUp.String())

	ab := []string{"a", "b"}
	newCamper(t, ab, []goap.Step{step("swap", 1, "", "b !a")}, "a b", "a").ends(t, bt.Failed, "", goap.Conflict.String())
	newCamper(t, ab, []goap.Step{step("hen", 1, "b", "!a"), step("egg", 1, "!a", "b")}, "!a", "a").
		ends(t, bt.Failed, "", `no plan: nothing can make "b" true`)
}

func TestTheSearchIsBounded(t *testing.T) {
	var facts []string
	var chain, switches []goap.Step
	for i := range 20 {
		name := fmt.Sprint("f", i)
		facts = append(facts, name)
		chain = append(chain, step(name, 1, fmt.Sprint("f", max(i-1, 0)), name))
		switches = append(switches, step(name, 1, "", name))
	}
	newCamper(t, facts, chain, "f12", "f0").ends(t, bt.Succeeded, strings.Join(facts[1:13], " "), "")
	newCamper(t, facts, chain, "f13", "f0").ends(t, bt.Failed, "", goap.TooHard.String())
	newCamper(t, facts, switches, "f15 f16 f17 f18 f19", "").ends(t, bt.Failed, "", goap.TooHard.String())
}

func TestAPlanIsSavedWithTheRunner(t *testing.T) {
	c, recorder := hungryCamper(t, "store fire"), bt.NewRecorder(1)
	c.mind.SetRecorder(recorder)
	c.tick()
	c.tick()
	if d := recorder.AppendDecisions(nil)[0]; d.Choice != "cook" || d.Reason != "next step of the plan" {
		t.Errorf("recorded %+v", d)
	}

	saved, loaded := c.mind.Save(), hungryCamper(t, "store fire flour")
	loaded.now = c.now
	if err := loaded.mind.Restore(saved); err != nil {
		t.Fatal(err)
	}
	want := goap.Report{Status: bt.Running, Steps: []string{"fetch", "cook", "eat"}, Done: 1, Cost: 5}
	if diff := cmp.Diff(want, loaded.planner.Report(loaded.mind)); diff != "" {
		t.Error(diff)
	}
	loaded.ends(t, bt.Succeeded, "cook eat", "")
}

func TestADamagedPlanIsRefusedOrHarmless(t *testing.T) {
	for field := range 22 {
		for _, value := range []uint64{0, 1, 3, 4, 12, 13, 255} {
			c := hungryCamper(t, "store fire")
			c.tick()
			saved := c.mind.Save()
			saved.Nodes[0].State[field] = value
			err := c.mind.Restore(saved)
			c.planner.Report(c.mind)
			if status := c.finish(); status == bt.Running || err != nil && status != bt.Succeeded {
				t.Errorf("with %d in field %d: %v after error %v", value, field, status, err)
			}
		}
	}
}

func TestPlanningAllocatesNothing(t *testing.T) {
	c := hungryCamper(t, "store fire woods")
	if n := testing.AllocsPerRun(100, func() {
		c.mind.Reset(c)
		c.tick()
	}); n != 0 {
		t.Errorf("%v allocations a plan", n)
	}
}

func TestBadProblemsAreRefused(t *testing.T) {
	fact, fine := goap.Fact[int]{Name: "a", Holds: func(int) bool { return true }}, []goap.Step{step("s", 1, "", "")}
	for want, problem := range map[string]goap.Problem[int]{
		"1 to 32 steps":              {},
		"given twice":                {Facts: []goap.Fact[int]{fact, fact}, Steps: fine},
		"cost of 0":                  {Steps: []goap.Step{step("s", 0, "", "")}},
		`step "s": unknown fact "x"`: {Steps: []goap.Step{step("s", 1, "", "y x")}},
		`"p": unknown fact "z"`:      {Steps: fine, Goal: values("z")},
	} {
		if _, err := goap.New(bt.NewRegistry[int](), "p", problem); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error is %v, want one with %q", err, want)
		}
	}
}
