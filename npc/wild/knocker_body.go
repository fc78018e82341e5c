package wild

import (
	"wheal/npc/steer"
	"wheal/world"
	"wheal/world/fixed"
)

// A knocker walks one leg at a time, from the centre of a tile to the centre of the next, and its
// tile changes halfway.
type knocker struct {
	From, To world.Point // the leg; both are its tile when it is at rest
	Top      int         // the highest row that it will go to
	Falling  bool
	Quarry   int         // a miner's id, or 0
	Sulk     int         // ticks until it will hunt again
	Shunned  world.Point // what it walks away from while it sulks
}

const (
	chasePace = 12 // ticks a tile on the level, to a miner's 10
	prowlPace = 22
	// Digging in its heels is easier than getting such a weight moving.
	startForce   = fixed.One / 280
	stopForce    = fixed.One / 120
	turningSpeed = fixed.One / 20
	corridor     = fixed.One / 8 // wider than a tick's travel, so that no speed is lost between legs
	nearEnough   = fixed.One / 16
	gravity      = fixed.One / 40
	fallSpeed    = fixed.One / 2
)

// tread moves a knocker for one tick.
func (c *Creature) tread() {
	b, k := &c.body, &c.knocker
	k.Sulk = max(k.Sulk-1, 0)
	if c.unsupported() {
		c.fall()
		return
	}
	next, onward := c.nextTile()
	c.chooseLeg(next, onward)

	leg := k.leg()
	mover := steer.Mover{Position: b.Position, Velocity: b.Velocity, MaxSpeed: c.pace(), MaxForce: startForce}
	force := mover.Follow(leg, 0)
	if k.To == b.At && (!onward || next == k.From) {
		mover.MaxForce = stopForce
		force = mover.Arrive(leg.To)
	}
	c.wild.diagram.Force(&mover, steer.ToGoal, steer.Weighted{Force: force, Weight: fixed.One})
	// A slower pace is reached by braking, and not at a stroke.
	mover.MaxSpeed = max(mover.MaxSpeed, b.Velocity.Len())
	mover.MoveWithin(force, leg, corridor)
	b.Position, b.Velocity = mover.Position, mover.Velocity
	if halfway := (steer.Segment{From: leg.From, To: leg.From.Add(leg.To).Scale(fixed.Half)}); halfway.Passed(b.Position) {
		b.At = k.To
	}
}

func (c *Creature) unsupported() bool {
	return c.knocker.Falling || !c.wild.habitat.Tiles.Footing(c.body.At)
}

func (k *knocker) leg() steer.Segment { return steer.Segment{From: centre(k.From), To: centre(k.To)} }

// nextTile returns the next tile on the way to the goal, if the knocker may step on it.
func (c *Creature) nextTile() (world.Point, bool) {
	next, ok := c.beat.toward(c.body.Goal)
	return next, ok && c.mayStep(next)
}

// mayStep is asked on every tick, so that a knocker keeps out of the light however seldom it thinks.
func (c *Creature) mayStep(to world.Point) bool {
	_, ok := c.wild.habitat.Walks.MoveCost(c.body.At, to)
	return ok && to.Y >= c.knocker.Top && !c.wild.solid(to) && (c.wild.dark(to) || !c.wild.dark(c.body.At))
}

// chooseLeg starts a leg only at the end of the last. A knocker is too heavy to change its mind in
// between, and recoils only from a step that has become impossible.
func (c *Creature) chooseLeg(next world.Point, onward bool) {
	b, k := &c.body, &c.knocker
	switch {
	case k.To != b.At:
		if !c.mayStep(k.To) {
			k.From, k.To, b.Velocity = k.To, b.At, fixed.Vec{}
		}
	case k.leg().Passed(b.Position) || b.Position.Sub(centre(b.At)).Len() < nearEnough:
		// One that is going too fast to turn round blunders on for a tile.
		if ahead := b.At.Add(k.To.Sub(k.From)); onward && next == k.From && b.Velocity.Len() > turningSpeed && c.mayStep(ahead) {
			next = ahead
		}
		if k.From = b.At; onward {
			k.To = next
		}
	}
}

// pace returns the top speed on the present leg. Like a miner, it takes half as long again to change rows.
func (c *Creature) pace() fixed.Num {
	k, ticks := &c.knocker, prowlPace
	if k.Quarry != 0 || !c.wild.dark(c.body.At) {
		ticks = chasePace
	}
	if k.From.Y == k.To.Y {
		return steer.Pace(ticks)
	}
	return centre(k.To).Sub(centre(k.From)).Len().Mul(steer.Pace(ticks * 3 / 2))
}

func (c *Creature) fall() {
	b, k := &c.body, &c.knocker
	b.Velocity = fixed.Vec{X: (centre(b.At).X - b.Position.X) / 4, Y: min(max(b.Velocity.Y, 0)+gravity, fallSpeed)}
	b.Position, k.Falling = b.Position.Add(b.Velocity), true
	footing := c.wild.habitat.Tiles.Footing(b.At)
	switch {
	case footing && b.Position.Y >= centre(b.At).Y:
		b.Position.Y, b.Velocity, k.Falling = centre(b.At).Y, fixed.Vec{}, false
	case !footing && b.Position.Y.Floor() > b.At.Y:
		b.At = b.At.Below()
	}
	k.From, k.To, b.Goal = b.At, b.At, b.At
}
