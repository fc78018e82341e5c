package utility_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"wheal/bt"
	"wheal/bt/utility"
	"wheal/world/fixed"
)

// An idler's liking for each pastime is set by the test, in hundredths.
type idler struct {
	liking  [3]int
	result  [3]bt.Status // what each pastime returns, if not Running
	alarmed bool
	aborts  int
	now     int64
	mind    bt.Runner[*idler]
	set     *utility.Set[*idler]
}

func newIdler(t *testing.T, liking ...int) *idler {
	t.Helper()
	r := bt.NewRegistry[*idler]()
	r.Condition("alarmed", func(i *idler) bool { return i.alarmed })
	var options []utility.Option[*idler]
	for n, name := range []string{"sit", "chat", "stroll"} {
		bt.Register(r, name, bt.Action[*idler, struct{}]{
			Tick:  func(i *idler, _ *struct{}, _ int) bt.Status { return max(i.result[n], bt.Running) },
			Abort: func(i *idler, _ *struct{}) { i.aborts++ },
		})
		options = append(options, utility.Option[*idler]{Do: bt.Do(name), Factors: []utility.Factor[*idler]{
			utility.Weight[*idler](fixed.Half),
			{Name: "liking", Input: func(i *idler) fixed.Num { return fixed.Int(i.liking[n]) }, Curve: utility.Linear(0, fixed.Int(100))},
		}})
	}
	set, err := utility.New(r, "idle", fixed.One/16, options...)
	if err != nil {
		t.Fatal(err)
	}
	tree, err := r.Build(bt.Selector("root", bt.Check("alarmed"), set.Node()), nil)
	if err != nil {
		t.Fatal(err)
	}
	return &idler{liking: [3]int(liking), mind: bt.NewPool(tree).NewRunner(), set: set}
}

// does ticks once, and checks the running pastime or else how the tree ended.
func (i *idler) does(t *testing.T, want string) {
	t.Helper()
	i.now++
	got := i.mind.Tick(i, i.now).String()
	if path := i.mind.AppendPath(nil); len(path) > 0 {
		got = path[len(path)-1]
	}
	if got != want {
		t.Fatalf("tick %d: %s, want %s", i.now, got, want)
	}
}

func TestTheBestWinsAndTheEarlierBreaksATie(t *testing.T) {
	newIdler(t, 10, 20, 30).does(t, "stroll")
	newIdler(t, 10, 30, 30).does(t, "chat")
	newIdler(t, 0, 0, 0).does(t, "failed")
}

func TestNearTiesDoNotFlap(t *testing.T) {
	i := newIdler(t, 50, 49, 0)
	for n := range 20 {
		i.does(t, "sit")
		i.liking[1] = 45 + n%2*10
	}
	i.liking[1] = 70
	i.does(t, "chat")
	if i.aborts != 1 {
		t.Errorf("%d aborts, want 1", i.aborts)
	}
}

func TestAVetoBeatsTheBonus(t *testing.T) {
	i := newIdler(t, 90, 1, 0)
	i.does(t, "sit")
	i.liking[0] = 0
	i.does(t, "chat")
}

func TestFailureGivesWayToTheNextBest(t *testing.T) {
	i, recorder := newIdler(t, 100, 50, 0), bt.NewRecorder(2)
	i.does(t, "sit")
	i.mind.SetRecorder(recorder)
	i.result[0] = bt.Failed
	i.does(t, "chat")
	i.result[0] = bt.Running
	i.does(t, "chat")

	want := []utility.Score{
		{Option: "sit", Value: fixed.Half, Failed: true},
		{Option: "chat", Value: fixed.One/4 + fixed.One/16, Chosen: true},
		{Option: "stroll", VetoedBy: "liking"},
	}
	if diff := cmp.Diff(want, i.set.AppendScores(nil, i.mind)); diff != "" {
		t.Error(diff)
	}
	decision := bt.Decision{Tick: 2, Node: "idle", Choice: "chat", Reason: "next best after a failure", Score: fixed.One / 4}
	if got := recorder.AppendDecisions(nil); !slices.Contains(got, decision) {
		t.Errorf("recorded %v, without %v", got, decision)
	}

	i.result[1] = bt.Succeeded
	i.does(t, "succeeded")
	i.does(t, "sit")
}

func TestTheRunningOptionSurvivesSuspensionAndASave(t *testing.T) {
	i, loaded := newIdler(t, 49, 50, 0), newIdler(t, 55, 50, 0)
	i.does(t, "chat")
	i.alarmed = true
	i.does(t, "succeeded")
	if err := loaded.mind.Restore(i.mind.Save()); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(i.set.AppendScores(nil, i.mind), loaded.set.AppendScores(nil, loaded.mind)); diff != "" {
		t.Error(diff)
	}
	loaded.does(t, "chat")
}

func TestChoosingAllocatesNothing(t *testing.T) {
	i := newIdler(t, 10, 20, 30)
	if n := testing.AllocsPerRun(100, func() {
		i.liking[0] = 100 - i.liking[0]
		i.mind.Tick(i, 0)
	}); n != 0 {
		t.Errorf("%v allocations a turn", n)
	}
}

func TestCurves(t *testing.T) {
	low, high := fixed.Int(10), fixed.Int(18)
	for name, c := range map[string]struct {
		curve utility.Curve
		want  [5]fixed.Num // in 32nds, at 0, 10, 12, 14 and 99
	}{
		"rising":    {utility.Linear(low, high), [5]fixed.Num{0, 0, 8, 16, 32}},
		"falling":   {utility.Linear(high, low), [5]fixed.Num{32, 32, 24, 16, 0}},
		"sheer":     {utility.Linear(low, low), [5]fixed.Num{0, 32, 32, 32, 32}},
		"quadratic": {utility.Quadratic(low, high), [5]fixed.Num{0, 0, 2, 8, 32}},
		"smooth":    {utility.Smooth(low, high), [5]fixed.Num{0, 0, 5, 16, 32}},
	} {
		for i, input := range []int{0, 10, 12, 14, 99} {
			if got, want := c.curve(fixed.Int(input)), c.want[i]*fixed.One/32; got != want {
				t.Errorf("%s at %d is %d, want %d", name, input, got, want)
			}
		}
	}
	if utility.Quadratic(0, fixed.One)(1) == 0 || utility.Smooth(0, fixed.One)(1) == 0 {
		t.Error("rounding made a veto")
	}
}

func TestBadSetsAreRefused(t *testing.T) {
	type options = []utility.Option[int]
	for want, c := range map[string]struct {
		bonus   fixed.Num
		options options
	}{
		"0 options":  {0, nil},
		"17 options": {0, make(options, 17)},
		"bonus":      {-1, make(options, 1)},
		"no input":   {0, options{{Factors: make([]utility.Factor[int], 1)}}},
		"16 factors": {0, options{{Factors: make([]utility.Factor[int], 17)}}},
	} {
		if _, err := utility.New(bt.NewRegistry[int](), "s", c.bonus, c.options...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error is %v, want one with %q", err, want)
		}
	}
}
