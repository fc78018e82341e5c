package wild

import (
	"testing"

	"wheal/world"
)

func TestOnlyRoostsInUseKeepTheirAirspaces(t *testing.T) {
	w := hollow(1, 40, 12, box(1, 1, 38, 10)).Wildlife
	w.spawn(Bat, world.Pt(2, 2))
	w.spawn(Bat, world.Pt(3, 2))
	settled, restless := &w.creatures[0].bat, &w.creatures[1].bat
	kept := w.airspaceOf(settled.Roost)
	for x := 10; x < 30; x++ {
		restless.Roost = world.Pt(x, 1)
		w.airspaceOf(restless.Roost)
	}
	if len(w.airspaces) != 2 || w.airspaces[settled.Roost] != kept {
		t.Errorf("two bats have %d airspaces, and the settled one's is kept: %v", len(w.airspaces), w.airspaces[settled.Roost] == kept)
	}
}
