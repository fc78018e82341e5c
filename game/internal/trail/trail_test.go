package trail

import (
	"slices"
	"testing"
)

// walk runs a trail to a tick. On the tick astray, one part is given another value.
func walk(until, astray int) *Trail {
	t := &Trail{}
	for tick := 1; tick <= until; tick++ {
		advance(t, tick, astray)
	}
	return t
}

func advance(t *Trail, tick, astray int) {
	if t.Running.Add(Miners, tick); tick == astray {
		t.Running.Add(Goods, 1)
	} else {
		t.Running.Add(Goods, 0)
	}
	t.Seal(tick)
}

func replay(recorded *Trail, until int) *Divergence {
	t, tick := &Trail{}, 0
	step := func() bool {
		if tick == until {
			return false
		}
		tick++
		advance(t, tick, 0)
		return true
	}
	for step() {
		if d := t.Compare(recorded, tick, step); d != nil {
			return d
		}
	}
	return nil
}

func TestNearlyEveryDivergenceIsFoundOnItsTick(t *testing.T) {
	const trials = 2000
	late, unnamed := 0, 0
	for astray := 1; astray <= trials; astray++ {
		d := replay(walk(astray+20, astray), astray+20)
		if d == nil || d.By < astray || d.By > astray+2 || len(d.Parts) > 0 && !slices.Equal(d.Parts, []string{"the goods"}) {
			t.Fatalf("the goods went astray at tick %d, but %v", astray, d)
		}
		late, unnamed = late+d.By-astray, unnamed+1-len(d.Parts)
	}
	if late > 1 || unnamed > 1 {
		t.Errorf("of %d, %d were found late and %d had no part named", trials, late, unnamed)
	}
}

func TestAnOldColonyKeepsASparseTrail(t *testing.T) {
	const until, astray = exactTicks + 100*sparseTicks, exactTicks + 5000
	recorded := walk(until, astray)
	if got := len(recorded.Entries) / entrySize; got != exactTicks+100 {
		t.Errorf("there are %d entries", got)
	}
	if d := replay(recorded, until); d == nil || d.After >= astray || d.By < astray || d.By-d.After != sparseTicks || len(d.Parts) != 1 {
		t.Errorf("the goods went astray at tick %d, but %v", astray, d)
	}
}
