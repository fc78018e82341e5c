package goap_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"wheal/bt"
	"wheal/bt/goap"
)

const noPlan = 1 << 20

// cheapest tries every plan of up to a number of steps that goes on changing something.
func cheapest(now, goal goap.Values, steps []goap.Step, length int) int {
	meets := func(wanted goap.Values) bool {
		for fact, value := range wanted {
			if now[fact] != value {
				return false
			}
		}
		return true
	}
	if meets(goal) {
		return 0
	}
	best := noPlan
	for _, s := range steps {
		if length > 0 && meets(s.Needs) && !meets(s.Effects) {
			next := maps.Clone(now)
			maps.Copy(next, s.Effects)
			best = min(best, s.Cost+cheapest(next, goal, steps, length-1))
		}
	}
	return best
}

func TestPlansAreTheCheapestThereAre(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		some := func(least, most int) string {
			word := rapid.SampledFrom(strings.Fields("a b c !a !b !c"))
			return strings.Join(rapid.SliceOfN(word, least, most).Draw(t, "facts"), " ")
		}
		var steps []goap.Step
		for i := range 6 {
			steps = append(steps, step(fmt.Sprint(i), rapid.IntRange(1, 9).Draw(t, "cost"), some(0, 1), some(1, 2)))
		}
		goal := some(2, 3)
		want := cheapest(goap.Values{}, values(goal), steps, 7) // three facts make eight worlds

		c := newCamper(t, []string{"a", "b", "c"}, steps, goal, "")
		got := noPlan
		if c.finish() == bt.Succeeded {
			got = c.planner.Report(c.mind).Cost
		}
		if got != want {
			t.Fatalf("cost %d by %v, want %d", got, c.did, want)
		}
	})
}
