// Package safety decides whether an order's next step may be taken now, and from where.
//
//	D.w1..     Digging m drops whoever stands on 1, and cuts off the ground to its right.
//	###m##     So it may be dug only from the left.
//	###.##
//	###.##
//
// [Checker.Check] finds the tiles that a step would lose and the stances that are left.
// [Checker.HoldOn] then asks each [Rule] whether a safe step should wait all the same.
// A checker owns only scratch memory and a cache, so each thread has its own.
package safety

import (
	"slices"

	"wheal/regions"
	"wheal/regions/nav"
	"wheal/workmgr/internal/access"
	"wheal/workmgr/internal/clock"
	"wheal/workmgr/internal/jobs"
	"wheal/workmgr/internal/orders"
	"wheal/workmgr/internal/planning"
	"wheal/workmgr/internal/props"
	"wheal/workmgr/internal/stock"
	"wheal/world"
)

// Sources are the parts that a checker reads.
type Sources struct {
	Clock   *clock.Clock
	Terrain *nav.Terrain
	Book    *orders.Book
	Roster  *jobs.Roster
	Stock   *stock.Stock
	Planner *planning.Planner
	Access  *access.Queue
	Props   *props.Rule
}

// A Checker applies the rules of safety to one colony.
type Checker struct {
	from  Sources
	rules *[]Rule // shared with its forks

	verdicts        clock.Memo[*orders.Order, *Verdict]
	plentiful       clock.Memo[world.Load, bool]
	shortages       clock.Memo[supply, shortage]
	flooded, marked *world.Marks
	flood           []world.Point // the tiles in flooded
	searcher        *regions.Searcher

	staying        *world.Marks // tiles known to be home after the jobs in hand
	stayingVersion int64
}

// NewChecker returns a checker with no rules.
func NewChecker(from Sources) *Checker {
	width, height := from.Terrain.Tiles().Width(), from.Terrain.Tiles().Height()
	return &Checker{
		from:     from,
		rules:    new([]Rule),
		flooded:  world.NewMarks(width, height),
		marked:   world.NewMarks(width, height),
		staying:  world.NewMarks(width, height),
		searcher: from.Terrain.Graph().NewSearcher(),
	}
}

// Fork returns a checker of the same colony and rules, with memory of its own.
func (c *Checker) Fork() *Checker {
	fork := NewChecker(c.from)
	fork.rules = c.rules
	return fork
}

// UsePlans has the checker go by another planner's plans. Call it before the first question after a change.
func (c *Checker) UsePlans(planner *planning.Planner, rule *props.Rule) {
	c.from.Planner, c.from.Props = planner, rule
}

// SetRules sets the rules of this checker and its forks. They count from the clock's next change.
func (c *Checker) SetRules(rules []Rule) { *c.rules = rules }

// A Verdict is what taking an order's next step would do, as things stand. Its slices are for reading.
type Verdict struct {
	Lost    []world.Point // where a worker would be buried, dropped or stranded, now or by rising water
	Stances []world.Point // from which the step can be taken safely
	// FencedOff is the part of Lost that would still have a way home, but only through a keep-out zone.
	FencedOff []world.Point

	stanceRoom [3]world.Point // as many as most have

	hold      Hold
	holdKnown bool

	lostLater      []world.Point // see lostAfterJobsInHand
	lostLaterKnown bool
}

// Check returns the verdict on an order's next step. It is kept until the clock's next change.
func (c *Checker) Check(o *orders.Order) *Verdict {
	return c.verdicts.Get(c.from.Clock, o, func() *Verdict { return c.workOutVerdict(o) })
}

func (c *Checker) workOutVerdict(o *orders.Order) *Verdict {
	dropped, cutOff := c.afterOnly(o).losses()
	cutOff = slices.DeleteFunc(cutOff, func(p world.Point) bool { return !c.from.Terrain.Home(p) })
	v := &Verdict{Lost: append(dropped, cutOff...)}
	c.fenceOff(o, v)
	c.loseToWater(o, v)
	if !c.from.Book.Undermines(c.from.Book, o) {
		v.Stances = v.stanceRoom[:0]
		for _, p := range o.At.Reach() {
			if c.from.Terrain.Graph().Passable(p) && !slices.Contains(v.Lost, p) && !waterBars(o, p) {
				v.Stances = append(v.Stances, p)
			}
		}
	}
	return v
}

// SafeFrom reports whether an order's next step can be taken safely from a tile.
func (c *Checker) SafeFrom(o *orders.Order, stance world.Point) bool {
	return slices.Contains(c.Check(o).Stances, stance)
}
