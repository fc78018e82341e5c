package npc

import (
	"cmp"
	"slices"

	"wheal/bt"
	"wheal/npc/steer"
	"wheal/regions"
	"wheal/workmgr"
	"wheal/world"
	"wheal/world/fixed"
	"wheal/world/keyed"
	"wheal/world/light"
)

// Surroundings are what workers know of the colony besides its map and its work.
type Surroundings struct {
	Seed                   uint64
	Needs, Skills, Hazards bool
	Light                  *light.Field
	// Threat tells of a knocker to be feared on a tile. It is nil where there are no creatures.
	Threat func(world.Point) (knocker fixed.Vec, hunting, near bool)
}

// A Crew is all the workers of a colony.
type Crew struct {
	Surroundings
	tiles   *world.Map
	journal *world.Journal
	work    *workmgr.Manager
	graph   *regions.Graph
	mind    *mind
	runners *bt.Pool[*Worker]

	workers []*Worker    // by id
	moved   []steer.Body // of the first of them, as Act left them
	counts

	// Good for one tick, or less.
	raining, bell        bool
	visible              []steer.Body
	bodies               *steer.Grid
	asking               []bool // by place in workers: who has business with the commit
	routing              routing
	diagram              steer.Diagram // off, but for a rehearsal
	searcher, fromThreat *regions.Searcher
	idlers               map[world.Point]*Worker
}

type counts struct {
	Hired        int
	TilesWalked  int64
	PathSearches int64
}

// NewCrew returns a crew of nobody. Its Surroundings must be set before anyone is hired.
func NewCrew(tiles *world.Map, journal *world.Journal, work *workmgr.Manager) *Crew {
	mind, graph := buildMind(), work.Regions()
	return &Crew{
		tiles: tiles, journal: journal, work: work, graph: graph, mind: mind, runners: bt.NewPool(mind.tree),
		bodies: steer.NewGrid(personalSpace), searcher: graph.NewSearcher(), fromThreat: graph.NewSearcher(),
		idlers: map[world.Point]*Worker{},
	}
}

func (c *Crew) now() int { return c.journal.Tick }

// Workers returns everyone, by id. The caller must not change the slice.
func (c *Crew) Workers() []*Worker { return c.workers }

func (c *Crew) index(id int) (int, bool) {
	return slices.BinarySearchFunc(c.workers, id, func(w *Worker, id int) int { return cmp.Compare(w.ID, id) })
}

// Worker returns the worker with an id, or nil.
func (c *Crew) Worker(id int) *Worker {
	if i, found := c.index(id); found {
		return c.workers[i]
	}
	return nil
}

// greatestStartingSkill is the highest level that anyone is hired with.
const greatestStartingSkill = 3

// Hire adds a worker, with the next id, on an open tile.
func (c *Crew) Hire(at world.Point) {
	c.Hired++
	w := &Worker{crew: c, mind: c.runners.NewRunner(), body: body{Position: centre(at), From: at, To: at}, life: newLife(c.Seed, c.Hired)}
	c.work.Hire(&w.Worker, c.Hired, nameFor(c.Seed, c.Hired), at)
	c.workers = append(c.workers, w)
	for _, duty := range workmgr.Duties {
		if c.Skills {
			c.work.Train(&w.Worker, duty, keyed.New(c.Seed, uint64(w.ID), "skill").IntN(uint64(duty), greatestStartingSkill+1))
		}
	}
}

// Dismiss sends a worker away at once. He leaves behind all that he holds.
func (c *Crew) Dismiss(w *Worker) {
	w.mind.Release(w)
	c.part(w)
	if kind := w.life.Pocket.Item(); kind != world.NoItem {
		c.work.Scatter(w.At, world.Load{Kind: kind, Count: 1})
	}
	c.work.Dismiss(&w.Worker)
	i, _ := c.index(w.ID)
	c.workers, c.moved = slices.Delete(c.workers, i, i+1), c.moved[:0]
}

// Prepare begins the workers' part of a tick, and appends their ids.
func (c *Crew) Prepare(ids []uint64, raining, bell bool) []uint64 {
	c.raining, c.bell = raining, bell
	c.visible, c.moved = c.moved, slices.Grow(c.visible[:0], len(c.workers))[:len(c.workers)]
	for _, w := range c.workers[len(c.visible):] {
		c.visible = append(c.visible, w.visible())
	}
	for i := range c.visible {
		ids = append(ids, c.visible[i].ID)
	}
	c.bodies.Rebuild(c.visible)
	c.asking = slices.Grow(c.asking[:0], len(c.workers))[:len(c.workers)]
	return ids
}

func (w *Worker) visible() steer.Body {
	return steer.Body{ID: uint64(w.ID), Position: w.body.Position, Velocity: w.body.Velocity}
}

// Act gives a tick to Workers()[first:], one for each of thinks, which may be no more than Batch.
// All live and steer, and those for whom it is set run their trees. It allocates nothing, and
// different workers may act on different goroutines.
func (c *Crew) Act(first int, thinks []bool) {
	workers := c.workers[first:][:len(thinks)]
	warm(workers)
	var held, steers [Batch]bool
	for i, w := range workers {
		held[i] = w.mind.Held()
		steers[i] = !w.hasFooting() || !held[i]
	}
	for i, w := range workers {
		if w.live(); held[i] {
			w.mind.Tick(w, int64(c.now())) // so that the time goes by uncounted
		} else if thinks[i] || w.Paused() {
			w.think()
		}
	}
	for i, w := range workers {
		if steers[i] {
			w.steer()
		}
		c.moved[first+i] = w.visible()
		c.asking[first+i] = w.requests != requests{} || w.life.Health <= 0 || w.dueAtLarder()
	}
}

// Batch is the most workers that one call of Act takes.
const Batch = 64

// warm reads what a tick needs of some workers. A loop this short lets the processor fetch many from
// memory at once, where the real work would wait for each in turn.
//
//go:noinline
func warm(workers []*Worker) (sum int) {
	for _, w := range workers {
		sum += w.At.X + int(w.body.Position.X) + w.body.To.Y + w.body.Stride + w.life.Health + w.requests.goal.Min.X + len(w.crew.workers)
	}
	for _, w := range workers {
		if path := w.body.Path; len(path) > 0 {
			sum += int(path[0])
		}
	}
	return sum
}
