package npc

import (
	"wheal/bt"
	"wheal/bt/goap"
	"wheal/workmgr"
	"wheal/world"
)

// Food is what a worker has in his pocket to eat.
type Food uint8

// The foods.
const (
	NoFood Food = iota
	Mushrooms
	Provisions
	Meal
	foodKinds
)

var foodNames = world.Names[Food]{What: "food", Words: []string{"none", "mushrooms", "provisions", "a meal"}}

var foodSources = [foodKinds]workmgr.Want{
	Mushrooms: {Amenity: workmgr.Forage}, Provisions: {Kind: world.Provisions}, Meal: {Kind: world.Meal},
}

var seat = workmgr.Want{Amenity: workmgr.Seat}

// Item returns the item that the food is, or NoItem.
func (f Food) Item() world.Item { return foodSources[f].Kind }

func (f Food) String() string { return foodNames.Of(f) }

// MarshalText writes the food's name.
func (f Food) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

// UnmarshalText reads a food's name.
func (f *Food) UnmarshalText(text []byte) error { return foodNames.Parse(text, f) }

// Pocket returns the food that the worker has on him.
func (w *Worker) Pocket() Food { return w.life.Pocket }

// Plan returns the worker's latest plan for getting fed.
func (w *Worker) Plan() goap.Report { return w.crew.mind.feeding.Report(w.mind) }

// A larder is what a hungry worker could get to. It is looked up for him between turns, so that
// one with nothing to eat never so much as stirs from his work or his bed.
type larder struct {
	Mushrooms, Provisions, Meal, Canteen bool
	Checked                              int // on which tick
}

const (
	larderTicks = world.TicksPerSecond
	eatTicks    = 4 * world.TicksPerSecond
	cookTicks   = 6 * world.TicksPerSecond
	forageTicks = 2 * world.TicksPerSecond
)

func (c *Crew) checkLarder(w *Worker) {
	has := func(want workmgr.Want) bool { return w.holds(want) || c.work.CouldClaim(&w.Worker, want) }
	w.life.Larder = larder{has(foodSources[Mushrooms]), has(foodSources[Provisions]), has(foodSources[Meal]), has(seat), c.now()}
}

// wantsFood leaves a sleeper be until he is starving.
func (w *Worker) wantsFood() bool {
	l := &w.life
	return l.Hungry && (l.Pocket != NoFood || l.Larder.Meal || l.Larder.Provisions || l.Larder.Mushrooms) &&
		(l.Food == 0 || !w.mind.Doing("sleep"))
}

// feedingProblem is getting fed from whatever is at hand. Its steps are made of the trees' own actions.
func feedingProblem(r *registry) goap.Problem[*Worker] {
	fact := func(name string, holds func(*Worker) bool) goap.Fact[*Worker] {
		return goap.Fact[*Worker]{Name: name, Holds: holds}
	}
	p := goap.Problem[*Worker]{Goal: goap.Values{"fed": true}, Facts: []goap.Fact[*Worker]{
		fact("fed", func(w *Worker) bool { return !w.life.Hungry }),
		fact("a canteen to go to", func(w *Worker) bool { return w.life.Larder.Canteen }),
		fact("mushrooms to be had", func(w *Worker) bool { return w.life.Larder.Mushrooms }),
		fact("provisions to be had", func(w *Worker) bool { return w.life.Larder.Provisions }),
		fact("a meal to be had", func(w *Worker) bool { return w.life.Larder.Meal }),
	}}
	for food := range foodKinds {
		p.Facts = append(p.Facts, fact("has "+food.String(), func(w *Worker) bool { return w.life.Pocket == food }))
	}
	step := func(do bt.Node, cost int, needs, effects goap.Values) {
		p.Steps = append(p.Steps, goap.Step{Do: do, Cost: cost, Needs: needs, Effects: effects})
	}
	fetch := func(name string, food Food, cost int, work ...bt.Node) {
		steps := append([]bt.Node{r.claim(food.String(), foodSources[food]), walkToClaim(food.String())}, work...)
		step(bt.Sequence(name, append(steps, bt.Do("pocket the food"))...), cost,
			goap.Values{"has none": true, food.String() + " to be had": true}, goap.Values{"has none": false, "has " + food.String(): true})
	}
	fetch("fetch a meal", Meal, 1)
	fetch("fetch provisions", Provisions, 2)
	fetch("forage", Mushrooms, 20, bt.Wait("pick mushrooms", forageTicks))

	takeSeat := r.claim("a seat", seat)
	atCanteen := func(name string, work bt.Node) bt.Node {
		return bt.Sequence(name, takeSeat, walkToClaim("the canteen"), bt.Guard("at the canteen", "is at his claim", work))
	}
	eat := bt.Sequence("have it", bt.Wait("eat", eatTicks), bt.Do("swallow"))
	step(atCanteen("dine", eat), 1, goap.Values{"has a meal": true, "a canteen to go to": true}, goap.Values{"fed": true})
	step(eat.Named("eat standing"), 5, goap.Values{"has a meal": true}, goap.Values{"fed": true})
	for _, raw := range []Food{Provisions, Mushrooms} {
		has := "has " + raw.String()
		step(atCanteen("cook "+raw.String(), bt.Sequence("at the stove", bt.Wait("cook", cookTicks), bt.Do("dish up"))), 2,
			goap.Values{has: true, "a canteen to go to": true}, goap.Values{has: false, "has a meal": true})
		step(eat.Named("eat cold "+raw.String()), 10, goap.Values{has: true}, goap.Values{"fed": true})
	}

	r.ask("pocket the food", func(w *Worker) { w.requests.pocket = true })
	r.Instant("dish up", func(w *Worker) bool { w.life.Pocket = Meal; return true })
	r.Instant("swallow", (*Worker).swallow)
	return p
}

// nourishment is in percent of a full belly, away from a canteen. At one, a meal fills it.
var nourishment = [foodKinds]int{Mushrooms: 35, Provisions: 50, Meal: 65}

func (w *Worker) swallow() bool {
	l := &w.life
	if l.Food += fullFood * nourishment[l.Pocket] / 100; l.Food > fullFood || l.Pocket == Meal && w.holds(seat) {
		l.Food = fullFood
	}
	w.requests.ate, l.Pocket, l.Hungry, l.Larder = l.Pocket, NoFood, false, larder{}
	return true
}

func (c *Crew) pocketFood(w *Worker) {
	for food := Mushrooms; food < foodKinds; food++ {
		if w.holds(foodSources[food]) && c.work.TakeClaimed(&w.Worker) {
			w.life.Pocket, w.life.Found = food, true
		}
	}
}
