package command

import (
	"reflect"
	"slices"
	"testing"

	"wheal/game/internal/safecbor"
	"wheal/world"
	"wheal/world/content"
)

func TestEveryCommandComesBackFromASaveAsItWas(t *testing.T) {
	area := world.Between(world.Pt(1, 2), world.Pt(3, 4))
	cmds := []Command{Stockpile{Area: area, Priority: 1, Room: 1}} // it takes nothing, where the default is everything
	for _, withDefaults := range defaults {
		cmds = append(cmds, WithArea(withDefaults, area))
	}
	for _, cmd := range cmds {
		want := []Entry{{Tick: 7, Issuer: Script, Command: cmd}}
		got, err := Load(content.Base(), Save(want))
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%+v came back as %+v: %v", want, got, err)
		}
	}
}

func TestAFormHasTheKeysAndDefaultsOfItsVerb(t *testing.T) {
	form, err := NewForm(content.Base(), "Engine_House")
	if err != nil {
		t.Fatal(err)
	}
	required, optional := form.Keys()
	if !slices.Equal(required, []string{"area"}) || !slices.Equal(optional, []string{"priority", "suspended"}) {
		t.Errorf("it needs %q, and may have %q", required, optional)
	}
	*form.Field("suspended").(*bool) = true
	if got := form.Command().(Draw); got.Verb() != "engine house" || got.Priority != 5 || !got.Suspended {
		t.Errorf("it gives %+v", got)
	}
	again, _ := NewForm(content.Base(), "engine house")
	if again.Command().(Draw).Suspended {
		t.Error("filling in a form has changed the defaults")
	}
}

func TestMergeJoinsOnlyLikeCommandsThatMakeARectangle(t *testing.T) {
	tile := func(x, y int) world.Rect { return world.Only(world.Pt(x, y)) }
	got := Merge([]Command{
		Cancel{tile(0, 0)}, Cancel{tile(1, 0)}, Cancel{tile(0, 1)}, Cancel{tile(1, 1)},
		Prioritise{tile(2, 1), 3}, Prioritise{tile(3, 1), 4}, Hire{}, Hire{},
	})
	want := []Command{Cancel{tile(0, 0).Union(tile(1, 1))}, Prioritise{tile(2, 1), 3}, Prioritise{tile(3, 1), 4}, Hire{}, Hire{}}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestASavedCommandThatLacksItsKeysIsRefusedOrCanBeSavedAgain(t *testing.T) {
	noKeys := safecbor.Marshal(struct{}{})
	var refused []string
	for _, verb := range Verbs(content.Base()) {
		entries, err := Load(content.Base(), []Saved{{Verb: verb, Keys: noKeys}})
		if err != nil {
			refused = append(refused, verb)
		} else if _, err := Load(content.Base(), Save(entries)); err != nil {
			t.Errorf("it loads once, and not twice: %v", err)
		}
	}
	if !slices.Contains(refused, "foreman") {
		t.Errorf("a foreman's order needs a mode, but only these were refused: %v", refused)
	}
}
