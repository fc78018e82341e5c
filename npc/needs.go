package npc

import (
	"wheal/workmgr"
	"wheal/world"
	"wheal/world/keyed"
)

// Food and rest are counted in the ticks that they will last.
const (
	fullFood   = world.TicksPerDay * 4 / 3
	hungryAt   = fullFood / 4 // so a meal lasts a day
	peckishAt  = fullFood * 3 / 5
	fullRest   = world.TicksPerDay * 16 / 9
	tiredAt    = fullRest / 6
	fullHealth = 10_000
	hurtAt     = fullHealth * 2 / 5
	mendedAt   = fullHealth * 4 / 5

	starvingHarm = 2  // a tick
	fallHarm     = 12 // percent, for each tile past a safe drop
	safeDrop     = 2
	longTrip     = 10 * world.TicksPerSecond
)

// A life is what a worker has besides his work and his body.
type life struct {
	Health, Food, Rest int
	// A need comes on at one level and goes only when it has been met, so none flickers.
	Hungry, Tired, Hurt, Sheltering bool
	AfraidUntil                     int

	Pocket Food
	Larder larder

	// Moods grow with each tick, and the pastime that answers one sets it back to nothing.
	Chill, Loneliness, Boredom int
	Partner                    int // whom he is chatting with; 0 for nobody

	Spot      world.Point // the place that was last found for him
	Found     bool        // whether the last thing that he sought was
	AwaySince int
	Fallen    int // tiles, so far
}

// newLife starts everyone a little differently, so that the crew does not all eat and sleep at once.
func newLife(seed uint64, id int) life {
	key := keyed.New(seed, uint64(id), "life")
	return life{
		Health: fullHealth, Food: fullFood - key.IntN(0, fullFood*2/5), Rest: fullRest - key.IntN(1, fullRest/2),
		Loneliness: key.IntN(2, lonelyTicks), Boredom: key.IntN(3, boredTicks),
	}
}

// Needs returns how a worker's health, food and rest stand, each in percent.
func (w *Worker) Needs() (health, food, rest int) {
	up := func(have, full int) int { return (100*have + full - 1) / full }
	return up(w.life.Health, fullHealth), up(w.life.Food, fullFood), up(w.life.Rest, fullRest)
}

// NeedNames are the names that SetNeed knows.
var NeedNames = [...]string{"health", "food", "rest"}

// SetNeed sets one of a worker's needs, in percent.
func (c *Crew) SetNeed(w *Worker, name string, percent int) {
	switch l := &w.life; name {
	case "health":
		l.Health, l.Hurt = fullHealth*percent/100, false
	case "food":
		l.Food, l.Hungry = fullFood*percent/100, false
	case "rest":
		l.Rest, l.Tired = fullRest*percent/100, false
	}
}

// live lets one tick pass for a worker. It runs on every tick, whether or not he gets to think.
func (w *Worker) live() {
	l, c := &w.life, w.crew
	wet := c.raining && c.Light.Exposed(w.At)
	l.Sheltering = wet || l.Sheltering && c.raining
	if c.Threat != nil {
		if _, _, near := c.Threat(w.At); near {
			l.AfraidUntil = c.now() + calmingTicks
		}
	}
	if !c.Needs {
		return
	}
	l.Food, l.Rest = max(l.Food-1, 0), max(l.Rest-1, 0)
	if l.Food == 0 {
		l.Health -= starvingHarm
	} else if l.Health > 0 {
		l.Health = min(l.Health+1, fullHealth)
	}
	l.Hungry, l.Tired = l.Hungry || l.Food < hungryAt, l.Tired || l.Rest < tiredAt
	l.Hurt = l.Food > 0 && (l.Hurt || l.Health < hurtAt) // bed is no cure for starving
	l.Chill, l.Loneliness, l.Boredom = min(l.Chill+1, chilledTicks), min(l.Loneliness+1, lonelyTicks), min(l.Boredom+1, boredTicks)
	if wet {
		l.Chill = min(l.Chill+rainChill, chilledTicks)
	}
}

// weighTrip has a worker eat first if a new job would take him away from home until he is hungry.
func (w *Worker) weighTrip(job *workmgr.Job) {
	c, home := w.crew, world.Only(w.crew.tiles.Depot())
	trip := job.Due - c.now()
	outward := c.graph.LeastCost(job.At, home) > c.graph.LeastCost(w.At, home)
	if c.Needs && outward && trip >= longTrip && w.life.Food < min(peckishAt, hungryAt+2*trip) {
		w.life.Hungry = true
	}
}

// Strike has a worker take a blow that costs some percent of his health. Without needs it costs none.
func (c *Crew) Strike(w *Worker, percent int) {
	c.journal.Note(world.Event{Kind: world.Struck, Worker: w.ID, At: w.At})
	if c.Needs {
		w.life.Health -= fullHealth * percent / 100
	}
	if i, _ := c.index(w.ID); len(c.asking) == len(c.workers) {
		c.asking[i] = true // he may have died of it
	}
}

// land ends a fall.
func (c *Crew) land(w *Worker) {
	if c.Hazards && w.life.Fallen > safeDrop {
		c.Strike(w, fallHarm*(w.life.Fallen-safeDrop))
	}
	w.life.Fallen = 0
}
