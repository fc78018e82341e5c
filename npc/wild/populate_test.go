package wild

import (
	"testing"

	"wheal/world"
)

func TestGeneratedCavesAreStocked(t *testing.T) {
	for seed := range uint64(4) {
		m := generated(t, seed, 256, 192)
		flocks, knockers, nearest := map[world.Point]int{}, 0, 999
		for _, c := range m.Creatures() {
			if c.Kind == Bat {
				flocks[c.bat.Roost]++
				nearest = min(nearest, c.At().Span(m.habitat.Tiles.Depot()))
			} else if knockers++; c.At().Y < 96 || !m.habitat.Tiles.Footing(c.At()) {
				t.Errorf("seed %d: a knocker starts at %v", seed, c.At())
			}
		}
		for roost, bats := range flocks {
			if bats < 6 || bats > 14 {
				t.Errorf("seed %d: %d bats roost at %v", seed, bats, roost)
			}
		}
		if err := m.Verify(); err != nil || len(flocks) != 5 || knockers != 8 || nearest > 60 {
			t.Errorf("seed %d: %d flocks, the nearest %d from the depot; %d knockers; %v", seed, len(flocks), nearest, knockers, err)
		}
	}
}

func TestAHugeMapHasNoMoreThanTheMost(t *testing.T) {
	var rooms []world.Rect
	for y := 10; y < 640; y += 40 {
		rooms = append(rooms, box(1, y, 698, y+6))
	}
	m := hollow(1, 700, 650, rooms...)
	m.Populate(nil)
	var count [kinds]int
	for _, c := range m.Creatures() {
		count[c.Kind]++
	}
	if count[Knocker] != mostKnockers || count[Bat] < mostFlocks*smallestFlock || count[Bat] > mostFlocks*largestFlock {
		t.Errorf("there are %d bats and %d knockers", count[Bat], count[Knocker])
	}
}

func TestASmallMapGetsAKnockerWhereThereIsRoom(t *testing.T) {
	m := drawn(t, ".D...", "#####", "#####", "#...#", "#####")
	m.lamps = []world.Rect{box(1, 3, 1, 3)}
	m.Populate([]world.Point{world.Pt(2, 3)})
	if len(m.creatures) != 1 || m.creatures[0].Kind != Knocker || m.creatures[0].At() != world.Pt(3, 3) {
		t.Errorf("the creatures are %+v, want a knocker on the one free, dark tile", m.State())
	}
	bare := drawn(t, "........", "........", "........", ".D......", "########")
	if bare.Populate(nil); len(bare.creatures) != 0 {
		t.Error("there are creatures under the open sky")
	}
}

func TestSpawnRefusesWhatCannotBe(t *testing.T) {
	m := drawn(t, "D.#")
	var kind Kind
	if m.Spawn(Bat, world.Pt(2, 0)) == nil || m.Spawn(Bat, world.Pt(-1, 0)) == nil || m.Spawn(kinds, world.Pt(1, 0)) == nil || kind.UnmarshalText([]byte("pisky")) == nil {
		t.Error("rock, a place off the map or an unknown kind was accepted")
	}
	if kind.UnmarshalText([]byte("knocker")) != nil || m.Spawn(kind, world.Pt(1, 0)) != nil || m.creatures[0].Kind != Knocker {
		t.Error("a knocker could not be put on an open tile")
	}
}
