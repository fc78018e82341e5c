package npc

import (
	"cmp"
	"slices"

	"wheal/bt"
	"wheal/npc/steer"
	"wheal/regions"
	"wheal/workmgr"
	"wheal/world"
)

// A Crew is all the workers of a colony.
type Crew struct {
	tiles    *world.Map
	work     *workmgr.Manager
	graph    *regions.Graph
	searcher *regions.Searcher
	minds    *bt.Pool[*Worker]
	keys     keys

	workers []*Worker // by id
	bodies  *steer.Grid
	visible []steer.Body
	counts
}

type counts struct {
	Hired        int
	TilesWalked  int64
	PathSearches int64
}

// NewCrew returns a crew of nobody.
func NewCrew(tiles *world.Map, work *workmgr.Manager) *Crew {
	tree, keys := buildTree()
	return &Crew{
		tiles: tiles, work: work, graph: work.Regions(), searcher: work.Regions().NewSearcher(),
		minds: bt.NewPool(tree), keys: keys, bodies: steer.NewGrid(personalSpace),
	}
}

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

// Hire adds a worker, with the next id, on an open tile.
func (c *Crew) Hire(at world.Point) {
	c.Hired++
	w := &Worker{crew: c, mind: c.minds.NewRunner(), body: body{Position: centre(at), From: at, To: at}}
	c.work.Hire(&w.Worker, c.Hired, at)
	c.workers = append(c.workers, w)
}

// Dismiss sends a worker away at once.
func (c *Crew) Dismiss(w *Worker) {
	w.mind.Release(w)
	c.work.Dismiss(&w.Worker)
	i, _ := c.index(w.ID)
	c.workers = slices.Delete(c.workers, i, i+1)
}

// Think runs every worker's tree and steering. It changes nothing but the workers themselves.
func (c *Crew) Think(now int) {
	c.visible = c.visible[:0]
	for _, w := range c.workers {
		c.visible = append(c.visible, steer.Body{ID: uint64(w.ID), Position: w.body.Position, Velocity: w.body.Velocity})
	}
	c.bodies.Rebuild(c.visible)
	for _, w := range c.workers {
		w.think(now)
		w.steer()
	}
}
