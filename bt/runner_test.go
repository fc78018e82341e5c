package bt_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"wheal/bt"
)

func TestInspection(t *testing.T) {
	p := digger(t)
	equal(t, "path", p.path(), "live/choose/work/mine/dig")
	equal(t, "depth", p.mind.Depth(), 5)
	equal(t, "doing mine", p.mind.Doing("mine"), true)
	equal(t, "doing walk", p.mind.Doing("walk"), false)
	for name, want := range map[string]bt.Status{"shelter": bt.Failed, "hide": bt.Idle, "walk": bt.Succeeded, "dig": bt.Running} {
		equal(t, name, p.statusOf(name), want)
	}
	equal(t, "third node", p.mind.AppendNodes(nil)[2], bt.NodeView{Name: "shelter", Kind: bt.KindGuard, Depth: 2, Status: bt.Failed})
}

func TestPauseAndStep(t *testing.T) {
	p := digger(t)
	p.mind.Step() // not paused, so it must not be kept for later
	p.mind.SetPaused(true)
	p.run(t, 20, bt.Running, "")
	equal(t, "held", p.mind.Held(), true)
	p.mind.Step()
	equal(t, "held", p.mind.Held(), false)
	p.now += 50
	p.run(t, 20, bt.Running, "")
	equal(t, "paused", p.mind.Paused(), true)
	equal(t, "ticks dug", p.worked["dig"], 2)
	p.mind.SetPaused(false)
	p.run(t, 1, bt.Succeeded, "finish dig, job succeeded")
	equal(t, "ticks dug", p.worked["dig"], 3)
}

func TestActionsAreToldHowLongTheyWaited(t *testing.T) {
	p := digger(t)
	p.now += 7
	p.run(t, 1, bt.Succeeded, "finish dig, job succeeded")
	equal(t, "ticks dug", p.worked["dig"], 1+8)
}

func TestResetAbortsRunningAndSuspended(t *testing.T) {
	p := digger(t)
	p.facts["rain"] = true
	p.run(t, 1, bt.Running, "suspend dig, start hide")
	p.mind.Reset(p)
	p.run(t, 0, bt.Idle, "abort dig, job aborted, abort hide")
	equal(t, "depth", p.mind.Depth(), 0)
}

func TestPoolKeepsMemoryInPlaceAndSpotsStaleRunners(t *testing.T) {
	r := bt.NewRegistry[**int64]()
	bt.Register(r, "leak", bt.Action[**int64, int64]{Tick: func(address **int64, state *int64, _ int) bt.Status {
		*address = state
		*state++
		return bt.Running
	}})
	tree, err := r.Build(bt.Do("leak"), nil)
	if err != nil {
		t.Fatal(err)
	}
	var before, after, other *int64
	pool := bt.NewPool(tree)
	first := pool.NewRunner()
	first.Tick(&before, 1)
	for range 1000 {
		pool.NewRunner().Tick(&other, 1)
	}
	first.Tick(&after, 2)
	equal(t, "address after growth", after, before)
	equal(t, "state", *after, 2)

	first.Release(&after)
	heir := pool.NewRunner()
	equal(t, "heir's status", heir.Status(), bt.Idle)
	heir.Tick(&after, 3)
	equal(t, "heir's address", after, before)
	equal(t, "heir's state", *after, 1)
	equal(t, "stale runner is valid", first.Valid(), false)
	equal(t, "stale runner panics", panics(func() { first.Tick(&after, 3) }), true)
	equal(t, "zero runner is valid", bt.Runner[int]{}.Valid(), false)
}

func TestBlackboard(t *testing.T) {
	var layout, foreign bt.Layout
	load, face := bt.NewKey[int16](&layout, "load"), bt.NewKey[[3]int32](&layout, "face")
	board := puppetOf(t, newRegistry(), bt.Do("dig"), &layout).mind.Board()
	notes := func(want ...bt.Note) {
		t.Helper()
		if diff := cmp.Diff(want, board.AppendNotes(nil)); diff != "" {
			t.Error(diff)
		}
	}
	notes(bt.Note{Key: "load"}, bt.Note{Key: "face"})
	load.Set(board, 0)
	face.Set(board, [3]int32{1, -2, 3})
	notes(bt.Note{Key: "load", Set: true, Value: "0"}, bt.Note{Key: "face", Set: true, Value: "[1 -2 3]"})
	face.Unset(board)
	if value, ok := face.Get(board); ok || value != [3]int32{} {
		t.Errorf("an unset key gives %v, %t", value, ok)
	}
	board.Clear()
	notes(bt.Note{Key: "load"}, bt.Note{Key: "face"})
	equal(t, "a foreign key panics", panics(func() { bt.NewKey[int16](&foreign, "load").Get(board) }), true)
}

func TestRecorderKeepsTheLatestDecisions(t *testing.T) {
	p, recorder := digger(t), bt.NewRecorder(4)
	p.mind.SetRecorder(recorder)
	p.facts["rain"] = true
	p.run(t, 2, bt.Running, "suspend dig, start hide")
	p.facts["rain"], p.facts["dig fails"] = false, true
	p.run(t, 1, bt.Failed, "abort hide, resume dig, fail dig, job failed")
	want := []bt.Decision{
		{Tick: 6, Node: "choose", Choice: "shelter", Reason: "pre-empts a later branch"},
		{Tick: 8, Node: "shelter", Reason: "condition no longer holds"},
		{Tick: 8, Node: "dig", Reason: "failed"},
		{Tick: 8, Node: "work", Choice: "mine", Reason: "failed"},
	}
	if diff := cmp.Diff(want, recorder.AppendDecisions(nil)); diff != "" {
		t.Error(diff)
	}
	p.facts["hungry"] = true
	p.run(t, 1, bt.Running, "start eat")
	want = append(want[1:], bt.Decision{Tick: 9, Node: "choose", Choice: "feed", Reason: "first that could run"})
	if diff := cmp.Diff(want, recorder.AppendDecisions(nil)); diff != "" {
		t.Error(diff)
	}
}

func TestThinkingAllocatesNothing(t *testing.T) {
	all, ids := newDrones(t, 50), countingIDs(50)
	all[0].mind.SetRecorder(bt.NewRecorder(8))
	due, path, now := make([]int, 0, 50), make([]string, 0, 8), int64(0)
	equal(t, "allocations", testing.AllocsPerRun(1, func() {
		for range 1000 {
			now++
			due, _ = bt.Governor{Budget: 20, MaximumInterval: 4}.AppendDue(due[:0], now, ids)
			for _, i := range due {
				all[i].thinkByTree(now)
				path = all[i].mind.AppendPath(path[:0])
			}
		}
		all[0].mind.Abort(&all[0], "job")
	}), 0)
}
