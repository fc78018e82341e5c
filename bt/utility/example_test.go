package utility_test

import (
	"fmt"

	"wheal/bt"
	"wheal/bt/utility"
	"wheal/world/fixed"
)

// A cat naps until it is clearly too cold, and then stays by the fire until it is clearly warm.
func Example() {
	type Cat struct{ Degrees int }
	r := bt.NewRegistry[*Cat]()
	cold := utility.Factor[*Cat]{
		Name:  "cold",
		Input: func(c *Cat) fixed.Num { return fixed.Int(c.Degrees) },
		Curve: utility.Linear(fixed.Int(20), 0),
	}
	set, err := utility.New(r, "laze", fixed.Ratio(1, 10),
		utility.Option[*Cat]{Do: bt.Wait("nap", 100), Factors: []utility.Factor[*Cat]{utility.Weight[*Cat](fixed.Half)}},
		utility.Option[*Cat]{Do: bt.Wait("sit by the fire", 100), Factors: []utility.Factor[*Cat]{cold}},
	)
	if err != nil {
		panic(err)
	}
	tree, err := r.Build(set.Node(), nil)
	if err != nil {
		panic(err)
	}

	mind := bt.NewPool(tree).NewRunner()
	for now, degrees := range []int{12, 9, 7, 11, 13} {
		mind.Tick(&Cat{degrees}, int64(now))
		fmt.Println(degrees, mind.AppendPath(nil)[1])
	}
	// Output:
	// 12 nap
	// 9 nap
	// 7 sit by the fire
	// 11 sit by the fire
	// 13 nap
}
