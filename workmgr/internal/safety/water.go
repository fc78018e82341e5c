package safety

import (
	"math/bits"
	"slices"

	"wheal/workmgr/internal/kinds"
	"wheal/workmgr/internal/orders"
	"wheal/world"
)

// awaitWater holds a step until its ruling says that the water beside it may go. Boring lets none go.
func awaitWater(_ *Checker, o *orders.Order, _ *Verdict) Hold {
	switch ruling := o.Ruling; {
	case ruling == nil || o.Bore || ruling.Finding == kinds.MayGo:
		return Hold{}
	case ruling.Finding == kinds.Unjudged:
		return Hold{Cause: ForPlanning}
	case ruling.Finding == kinds.GoodsFirst:
		return Hold{Cause: ForGoods, At: ruling.Place}
	default:
		return Hold{Cause: ForWater, At: ruling.Place}
	}
}

// waterBars reports whether the water that a step lets go would catch whoever took it from a stance.
func waterBars(o *orders.Order, stance world.Point) bool {
	return o.Ruling != nil && slices.Contains(o.Ruling.Barred, stance)
}

// loseToWater adds to a verdict's losses the tiles whose only way home would lead over ground that rising water will close.
// They have no deadline yet, so whoever is there may already be too late for that way.
func (c *Checker) loseToWater(o *orders.Order, v *Verdict) {
	if !c.from.Terrain.AnyDeadline() {
		return
	}
	f := c.afterOnly(o)
	f.dry = true
	v.Lost = append(v.Lost, f.cutOffBesides(v.Lost, c.from.Terrain.Home)...)
}

func (c *Checker) hasDeadline(p world.Point) bool {
	_, limited := c.from.Terrain.LeaveBy(p)
	return limited
}

// dryMoves returns those of a tile's moves that lead to ground with no deadline.
func (c *Checker) dryMoves(p world.Point, moves uint8) uint8 {
	for left := moves; left != 0; left &= left - 1 {
		if c.hasDeadline(firstMove(p, left)) {
			moves &^= 1 << bits.TrailingZeros8(left)
		}
	}
	return moves
}

// Haulable reports whether a tile has items that somebody could come and haul.
func (c *Checker) Haulable(p world.Point) bool { return c.haulable(p) }
