package goap_test

import (
	"fmt"

	"wheal/bt"
	"wheal/bt/goap"
)

// A traveller who wants to be warm plans a fire, or says what is missing.
func Example() {
	type Traveller struct{ Axe, Wood, Warm bool }
	r := bt.NewRegistry[*Traveller]()
	r.Instant("chop", func(t *Traveller) bool { t.Wood = true; return true })
	r.Instant("light a fire", func(t *Traveller) bool { t.Wood, t.Warm = false, true; return true })

	planner, err := goap.New(r, "get warm", goap.Problem[*Traveller]{
		Facts: []goap.Fact[*Traveller]{
			{Name: "axe", Holds: func(t *Traveller) bool { return t.Axe }},
			{Name: "wood", Holds: func(t *Traveller) bool { return t.Wood }},
			{Name: "warm", Holds: func(t *Traveller) bool { return t.Warm }},
		},
		Steps: []goap.Step{
			{Do: bt.Do("light a fire"), Cost: 1, Needs: goap.Values{"wood": true}, Effects: goap.Values{"warm": true, "wood": false}},
			{Do: bt.Do("chop"), Cost: 3, Needs: goap.Values{"axe": true}, Effects: goap.Values{"wood": true}},
		},
		Goal: goap.Values{"warm": true},
	})
	if err != nil {
		panic(err)
	}
	tree, err := r.Build(planner.Node(), nil)
	if err != nil {
		panic(err)
	}

	mind := bt.NewPool(tree).NewRunner()
	fmt.Println(mind.Tick(&Traveller{Axe: true}, 0), planner.Report(mind).Steps)
	fmt.Println(mind.Tick(&Traveller{}, 1), planner.Report(mind).Why)
	// Output:
	// succeeded [chop light a fire]
	// failed no plan: nothing can make "axe" true
}
