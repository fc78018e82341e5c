package bt_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"wheal/bt"
)

func countingIDs(count int) []uint64 {
	ids := make([]uint64, count)
	for i := range ids {
		ids[i] = uint64(i)
	}
	return ids
}

func TestGovernorKeepsItsBudgetUnlessTheIntervalForbids(t *testing.T) {
	for _, c := range []struct {
		governor bt.Governor
		due      int
		over     bool
	}{
		{bt.Governor{}, 100, false},
		{bt.Governor{Budget: 200, MaximumInterval: 8}, 100, false},
		{bt.Governor{Budget: 30, MaximumInterval: 8}, 30, false},
		{bt.Governor{Budget: 10, MaximumInterval: 10}, 10, false},
		{bt.Governor{Budget: 10, MaximumInterval: 4}, 25, true},
		{bt.Governor{Budget: 10}, 100, true},
	} {
		for tick := range int64(40) {
			if due, over := c.governor.AppendDue(nil, tick, countingIDs(100)); len(due) != c.due || over != c.over {
				t.Fatalf("%+v on tick %d: %d due, over budget %t", c.governor, tick, len(due), over)
			}
		}
	}
}

func TestGovernorSharesSpareTurnsFairly(t *testing.T) {
	turns := make([]int, 100)
	for tick := range int64(1000) {
		due, _ := bt.Governor{Budget: 30, MaximumInterval: 8}.AppendDue(nil, tick, countingIDs(100))
		for _, i := range due {
			turns[i]++
		}
	}
	if least, most := slices.Min(turns), slices.Max(turns); least < 200 || most > 400 {
		t.Errorf("agents had %d to %d turns, want about 300 each", least, most)
	}
}

func TestIntervalHoldsWhileAgentsComeAndGo(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := bt.Governor{Budget: rapid.IntRange(1, 10).Draw(t, "budget"), MaximumInterval: rapid.IntRange(1, 12).Draw(t, "interval")}
		ids := countingIDs(rapid.IntRange(0, 50).Draw(t, "agents"))
		nextID, lastTurn := uint64(len(ids)), map[uint64]int64{}
		for tick := int64(1); tick < 80; tick++ {
			if change := rapid.IntRange(-3, 60).Draw(t, "change"); change < 0 {
				ids, lastTurn[nextID] = append(ids, nextID), tick-1
				nextID++
			} else if change < len(ids) {
				ids = slices.Delete(ids, change, change+1)
			}
			due, over := g.AppendDue(nil, tick, ids)
			if !slices.IsSorted(due) || over != (len(due) > g.Budget) || len(due) < min(g.Budget, len(ids)) {
				t.Fatalf("tick %d: due %v of %d, over budget %t", tick, due, len(ids), over)
			}
			for _, i := range due {
				lastTurn[ids[i]] = tick
			}
			for _, id := range ids {
				if tick-lastTurn[id] >= int64(g.MaximumInterval) {
					t.Fatalf("agent %d has had no turn from tick %d to %d", id, lastTurn[id], tick)
				}
			}
		}
	})
}

func TestTimeRunsAtOneRateUnderAnyGovernor(t *testing.T) {
	for _, g := range []bt.Governor{{}, {Budget: 1, MaximumInterval: 8}, {Budget: 7, MaximumInterval: 5}} {
		p := newPuppet(t, bt.Wait("w", 200))
		var began, ended int64
		for now := int64(1); ended == 0; now++ {
			if due, _ := g.AppendDue(nil, now, countingIDs(20)); len(due) == 0 || due[0] != 0 {
				continue
			}
			if began == 0 {
				began = now
			}
			if p.mind.Tick(p, now) == bt.Succeeded {
				ended = now
			}
		}
		if took := ended - began; took < 200 || took >= int64(200+max(g.MaximumInterval, 1)) {
			t.Errorf("under %+v a wait of 200 took %d", g, took)
		}
	}
}
