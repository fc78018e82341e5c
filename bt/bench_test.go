package bt_test

import (
	"slices"
	"sync"
	"testing"
	"time"

	"wheal/bt"
	"wheal/world/keyed"
)

// A drone has five needs above a job of four steps. It can be driven by a tree or by a plain function.
type drone struct {
	mind  bt.Runner[*drone]
	due   [5]int64 // the tick on which each need arises
	now   int64
	key   keyed.Key
	tally droneTally

	// The plain function's memory.
	needProgress   [5]int32
	step, progress int32
	inHand         int
	lastTurn       int64
}

type droneTally struct{ needsMet, stepsDone int }

const (
	needTicks = 20
	stepTicks = 30
	drones    = 10_000
)

func (d *drone) needs(need int) bool { return d.now >= d.due[need] }

func (d *drone) meet(need int) {
	d.due[need] = d.now + 1 + int64(d.key.IntN(uint64(d.now)*5+uint64(need), 1000))
	d.tally.needsMet++
}

// droneTree has 16 nodes: a selector, five guards with an action each, and a sequence of four actions.
func droneTree(t fataler) *bt.Tree[*drone] {
	r := bt.NewRegistry[*drone]()
	var branches []bt.Node
	for need, name := range []string{"flee", "heal", "shelter", "eat", "sleep"} {
		r.Condition(name, func(d *drone) bool { return d.needs(need) })
		bt.Register(r, name, bt.Action[*drone, int32]{Tick: func(d *drone, progress *int32, elapsed int) bt.Status {
			if *progress += int32(elapsed); *progress < needTicks {
				return bt.Running
			}
			d.meet(need)
			return bt.Succeeded
		}})
		branches = append(branches, bt.Guard("must "+name, name, bt.Do(name)))
	}
	bt.Register(r, "step", bt.Action[*drone, int32]{Tick: func(d *drone, progress *int32, elapsed int) bt.Status {
		if *progress += int32(elapsed); *progress < stepTicks {
			return bt.Running
		}
		d.tally.stepsDone++
		return bt.Succeeded
	}})
	step := bt.Do("step")
	tree, err := r.Build(bt.Selector("drone", append(branches, bt.Sequence("job", step, step, step, step))...), nil)
	if err != nil {
		t.Fatalf("building: %v", err)
	}
	return tree
}

func (d *drone) thinkByTree(now int64) {
	d.now = now
	d.mind.Tick(d, now)
}

func (d *drone) thinkPlainly(now int64) {
	elapsed, branch := int32(now-d.lastTurn), 0
	d.now, d.lastTurn = now, now
	for branch < 5 && !d.needs(branch) {
		branch++
	}
	if branch != d.inHand {
		d.inHand, elapsed = branch, 0
	}
	if branch < 5 {
		if d.needProgress[branch] += elapsed; d.needProgress[branch] >= needTicks {
			d.meet(branch)
			d.needProgress[branch], d.inHand = 0, -1
		}
	} else if d.progress += elapsed; d.progress >= stepTicks {
		d.tally.stepsDone++
		if d.progress, d.step = 0, (d.step+1)%4; d.step == 0 {
			d.inHand = -1
		}
	}
}

func newDrones(t fataler, count int) []drone {
	pool, all := bt.NewPool(droneTree(t)), make([]drone, count)
	for i := range all {
		all[i] = drone{mind: pool.NewRunner(), key: keyed.New(1, uint64(i), "needs"), inHand: -1}
		for need := range 5 {
			all[i].meet(need)
		}
	}
	return all
}

// The comparison is only fair if both do the same. Ticking the trees on many goroutines also gives the
// race detector something to look at.
func TestTreesOnManyGoroutinesAgreeWithThePlainFunction(t *testing.T) {
	byTree, plain := newDrones(t, 100), newDrones(t, 100)
	var group sync.WaitGroup
	for i := range byTree {
		group.Go(func() {
			for now := range int64(3000) {
				byTree[i].thinkByTree(now)
				plain[i].thinkPlainly(now)
			}
		})
	}
	group.Wait()
	for i := range byTree {
		equal(t, "the tree's tally", byTree[i].tally, plain[i].tally)
	}
}

// BenchmarkThink compares the tree with the plain function, in rounds that they take in turn. A round is as long
// as a step of the job, and each of its ticks counts by its median. The third figure is for only asking the conditions
// through function values, which is the least that any tree made of data must do.
func BenchmarkThink(b *testing.B) {
	var conditions []func(*drone) bool
	for need := range 5 {
		conditions = append(conditions, func(d *drone) bool { return d.needs(need) })
	}
	ask := func(d *drone, _ int64) {
		for _, holds := range conditions {
			if holds(d) {
				return
			}
		}
	}
	ways := [...]func(*drone, int64){(*drone).thinkByTree, (*drone).thinkPlainly, ask}
	var crowds [len(ways)][]drone
	var spent [len(ways)][stepTicks][]time.Duration
	for way := range ways {
		crowds[way] = newDrones(b, drones)
		for tick := range stepTicks {
			spent[way][tick] = make([]time.Duration, 0, 1<<12)
		}
	}
	b.ReportAllocs()
	for round := int64(0); b.Loop(); round++ {
		for way, think := range ways {
			for tick := range int64(stepTicks) {
				all, now, began := crowds[way], round*stepTicks+tick, time.Now()
				for i := range all {
					think(&all[i], now)
				}
				spent[way][tick] = append(spent[way][tick], time.Since(began))
			}
		}
	}
	median := func(way int) (nanos float64) {
		for _, times := range spent[way] {
			slices.Sort(times)
			nanos += float64(times[len(times)/2]) / stepTicks / drones
		}
		return nanos
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(0), "tree-ns/agent")
	b.ReportMetric(median(1), "plain-ns/agent")
	b.ReportMetric(median(2), "conditions-ns/agent")
	b.ReportMetric(median(0)/median(1), "times-plain")
}

func BenchmarkGovernor(b *testing.B) {
	for name, governor := range map[string]bt.Governor{"unbounded": {}, "tenth": {Budget: drones / 10, MaximumInterval: 10}} {
		b.Run(name, func(b *testing.B) {
			all, ids, due := newDrones(b, drones), countingIDs(drones), make([]int, 0, drones)
			b.ReportAllocs()
			for now := int64(0); b.Loop(); now++ {
				due, _ = governor.AppendDue(due[:0], now, ids)
				for _, i := range due {
					all[i].thinkByTree(now)
				}
			}
		})
	}
}
