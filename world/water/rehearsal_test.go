package water_test

import (
	"fmt"
	"slices"
	"testing"

	"wheal/world"
	"wheal/world/water"
)

// On the level the water gathers more slowly than the far spring gives, but it is not spent until it has come to the sump.
func TestARehearsalFollowsWaterAlongALevelWhateverSpringsRunElsewhere(t *testing.T) {
	for rate := 20; rate <= 100; rate += 40 {
		t.Run(fmt.Sprint("a spring of ", rate), func(t *testing.T) {
			m := draw(t, []string{
				"XXXXXXXXXXXXXXXXXXXXXX",
				"X~~~~#............XX.X",
				"XXXXXXXXXXXXXXXXX.XXVX",
				"XXXXXXXXXXXXXXXXX.XXXX",
				"XXXXXXXXXXXXXXXXXXXXXX",
			}, water.Spring{At: world.Pt(20, 1), Rate: rate, Table: 0})
			m.run(200)
			r := m.Rehearse(m.tick, 60*world.TicksPerSecond, water.Change{Opened: []world.Point{world.Pt(5, 1)}})
			isSump := func(a water.Arrival) bool { return a.At == world.Pt(17, 3) }
			if !r.Spent || !slices.ContainsFunc(r.Arrivals, isSump) {
				t.Errorf("the rehearsal should fill the sump and be spent: %+v", r)
			}
		})
	}
}
