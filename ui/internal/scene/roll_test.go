package scene

import (
	"math/rand/v2"
	"slices"
	"testing"

	"wheal/game"
	"wheal/game/bench"
	"wheal/npc"
	"wheal/world"
)

func TestTheRollFindsExactlyTheMinersOfAnArea(t *testing.T) {
	c, err := game.New(bench.BigMine(40))
	if err != nil {
		t.Fatal(err)
	}
	bounds, chance := c.Map().Bounds(), rand.New(rand.NewPCG(1, 2))
	anywhere := func() world.Point { return world.Pt(chance.IntN(bounds.Width()+20)-10, chance.IntN(bounds.Height())) }
	anyone := func() *npc.Worker { return c.Workers()[chance.IntN(len(c.Workers()))] }
	r, given := newRoll(bounds), 0
	for range 1000 {
		commands := []game.Command{
			{Do: game.Hire, Count: 1}, {Do: game.Dismiss, Worker: anyone().ID}, {Do: game.Set, Area: world.Only(anyone().At.Below())},
		}
		if n := chance.IntN(20); n >= len(commands) {
			c.Step()
		} else if c.Do(commands[n]) == nil {
			given |= 1 << n
		}
		r.follow(c.Workers(), c.Events())
		area := world.Between(anywhere(), anywhere())
		got := slices.SortedFunc(r.in(area), func(a, b *npc.Worker) int { return a.ID - b.ID })
		want := slices.DeleteFunc(slices.Clone(c.Workers()), func(w *npc.Worker) bool { return !area.Contains(w.At) })
		if !slices.Equal(got, want) {
			t.Fatalf("on tick %d the roll has %d miners in %v, want %d", c.Tick(), len(got), area, len(want))
		}
	}
	if given != 0b111 {
		t.Errorf("only the commands %03b were taken", given)
	}
}

func TestAnotherMomentSpoilsOnlyWhatDiffers(t *testing.T) {
	now, then := world.NewMap(64, 64), world.NewMap(64, 64)
	now.Set(world.Pt(20, 20), world.Tile{Ground: world.Rock})
	then.Set(world.Pt(21, 20), world.Tile{Ground: world.Rock}) // the same revision, of another tile
	c := newChanges(now)
	c.follow(then)
	var got []world.Rect
	c.in(then.Bounds(), func(area world.Rect) { got = append(got, area) })
	if want := []world.Rect{world.Between(world.Pt(19, 19), world.Pt(22, 21))}; !slices.Equal(got, want) {
		t.Errorf("the spoilt areas are %v, want %v", got, want)
	}
}
