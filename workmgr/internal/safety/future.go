package safety

import (
	"math"
	"math/bits"

	"wheal/regions/nav"
	"wheal/workmgr/internal/orders"
	"wheal/workmgr/internal/plan"
	"wheal/workmgr/internal/planning"
	"wheal/world"
)

// beforeAll is a rank that no step has reached.
const beforeAll = math.MinInt32 / 2

// A future is the map as it would stand after some steps. Nothing is copied or changed: a tile's
// shape is worked out from its order's ranks when it is looked at.
type future struct {
	checker *Checker
	tiles   *world.Map
	book    *orders.Book
	byPlan  bool // the steps ranked below rank are done
	rank    int
	fenced  bool // no move crosses the edge of a keep-out zone
	dry     bool // no move leads onto ground that rising water will close
	inHand  bool // the steps that workers have in hand are done

	knownHome *world.Marks // if not nil, tiles at which a flood may stop as at an anchor

	// The order whose next step is in question, and whether that step is done.
	subject     *orders.Order
	subjectDone bool

	// What has been seen so far holds until this step is taken.
	holdsUntil     int
	holdsUntilStep plan.Step
	effort         int // tiles whose moves were worked out

	// The shapes seen around the subject, each with the bit cached set.
	corner world.Point
	shapes [2 * cachedDown][2 * cachedAcross]world.Shape
}

const (
	cachedAcross, cachedDown             = 8, 4
	cached                   world.Shape = 1 << 7
)

func (c *Checker) futureAt(rank int, subject *orders.Order) *future {
	f := &future{
		checker: c, tiles: c.from.Terrain.Tiles(), book: c.from.Book,
		byPlan: true, rank: rank, subject: subject, subjectDone: true, holdsUntil: planning.Unplanned,
	}
	if subject != nil {
		f.corner = world.Point{X: subject.At.X - cachedAcross, Y: subject.At.Y - cachedDown}
	}
	return f
}

// afterOnly returns the map as it will be when the subject's step is done, and no other.
func (c *Checker) afterOnly(subject *orders.Order) *future {
	f := c.futureAt(beforeAll, subject)
	f.byPlan = false
	return f
}

// afterJobsInHand returns the map as it will be when the jobs in hand and the subject's step are done.
func (c *Checker) afterJobsInHand(subject *orders.Order) future {
	f := *c.afterOnly(subject)
	f.inHand = true
	return f
}

func (f *future) shapeAt(p world.Point) world.Shape {
	x, y := uint(p.X-f.corner.X), uint(p.Y-f.corner.Y)
	outside := x >= 2*cachedAcross || y >= 2*cachedDown
	isSubject := x == cachedAcross && y == cachedDown // whose shape depends on subjectDone
	if outside || isSubject {
		return f.tiles.Submerge(p, f.workOutShape(p))
	}
	if f.shapes[y][x] == 0 {
		f.shapes[y][x] = f.tiles.Submerge(p, f.workOutShape(p)) | cached
	}
	return f.shapes[y][x] &^ cached
}

// workOutShape reads a tile's order only if the tile may have changed, since in a large mine each such
// read is a wait for memory.
func (f *future) workOutShape(p world.Point) world.Shape {
	switch {
	case !f.book.Has(p):
	case f.subject != nil && p == f.subject.At:
		if f.subjectDone {
			return f.afterNextStep(f.subject)
		}
	case f.byPlan:
		return f.shapeByPlan(p)
	case f.inHand:
		if holder := f.checker.from.Roster.Holder(p); holder != nil && holder.Job.Kind.ChangesTile() {
			return f.afterNextStep(f.book.At(p))
		}
	}
	return f.tiles.ShapeAt(p)
}

func (f *future) afterNextStep(o *orders.Order) world.Shape {
	switch {
	case f.book.KeepsShape(o):
		return f.tiles.ShapeAt(o.At)
	case f.tiles.At(o.At) == world.Tile{}:
		return o.Do.Structure().Tile().Shape()
	}
	return world.Open
}

func (f *future) shapeByPlan(p world.Point) world.Shape {
	tile := f.tiles.At(p)
	o, ranks := f.checker.from.Planner.RanksAt(p)
	if o == nil || !tile.Diggable() && f.book.KeepsShape(o) {
		return tile.Shape()
	}
	if tile != (world.Tile{}) && !f.doneByPlan(plan.Step{At: p}, ranks) {
		return tile.Shape()
	}
	if f.doneByPlan(plan.Step{At: p, Build: true}, ranks) {
		return o.Do.Structure().Tile().Shape()
	}
	return world.Open
}

// doneByPlan reports whether the plan has taken a step by f's rank, and notes the earliest that it has not.
func (f *future) doneByPlan(step plan.Step, ranks planning.Ranks) bool {
	rank := ranks[orders.StageOf(step)]
	if rank >= f.rank && rank < f.holdsUntil {
		f.holdsUntil, f.holdsUntilStep = rank, step
	}
	return rank < f.rank
}

func (f *future) footing(p world.Point) bool { return f.shapeAt(p).Footing(f.shapeAt(p.Below())) }

func (f *future) movesAt(p world.Point) (moves uint8, footing bool) {
	f.effort++
	if seen := (world.Rect{Min: p.Sub(world.Pt(1, 1)), Max: p.Add(world.Pt(1, 2))}); f.book.Tiles().AnyIn(seen) {
		moves, footing = world.WalksAt(f.shapeAt, p)
	} else { // with no order nearby, not even a suspended one, the future is as the present
		moves, footing = f.checker.from.Terrain.Unfenced().MovesAt(p)
	}
	if f.fenced {
		moves = nav.WithinZone(f.tiles, p, moves)
	}
	if f.dry {
		moves = f.checker.dryMoves(p, moves)
	}
	return moves, footing
}

// firstMove returns where the first move of a mask leads from p.
func firstMove(p world.Point, moves uint8) world.Point {
	return p.Add(world.Directions[bits.TrailingZeros8(moves)])
}
