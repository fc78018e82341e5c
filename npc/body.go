package npc

import (
	"wheal/npc/steer"
	"wheal/world"
	"wheal/world/fixed"
)

// A body is a walker. Steering moves it along one leg at a time, from the centre of a tile to the
// centre of the next, and the worker's tile changes halfway.
type body struct {
	Position, Velocity fixed.Vec
	From, To           world.Point // the leg; both are the worker's tile when he is at rest
	Path               route       `cbor:",omitempty"`
	PathEnd            world.Point
	// Stride counts ticks toward the next change of tile, so that no corner cut beats the rules' pace.
	Stride int
}

const (
	corridor      = fixed.One * 35 / 100 // how far from a leg a walker can be pushed
	ladderLane    = fixed.One * 15 / 100 // how far from the middle of a ladder he is content to be
	standingRoom  = fixed.One * 30 / 100 // how far to each side of a tile's centre he may stand
	nearEnough    = fixed.One * 25 / 100
	personalSpace = fixed.One * 55 / 100
	shuffleSpeed  = fixed.One / 30
	gravity       = fixed.One / 40
	fallSpeed     = fixed.One / 2
	longestMove   = 15
	mostJostlers  = 6
)

func centre(p world.Point) fixed.Vec {
	return fixed.Vec{X: fixed.Int(p.X) + fixed.Half, Y: fixed.Int(p.Y) + fixed.Half}
}

func (b *body) atRest() bool { return b.From == b.To }

func (b *body) leg() steer.Segment { return steer.Segment{From: centre(b.From), To: centre(b.To)} }

// separation returns the crowd's push on a body, as a share of its greatest force.
func (c *Crew) separation(body steer.Body) fixed.Vec {
	var room [mostJostlers]steer.Body
	mover := steer.Mover{Position: body.Position, MaxForce: fixed.One}
	return mover.Separate(body.ID, c.bodies.AppendNear(room[:0], body.ID, body.Position, mostJostlers), personalSpace)
}

// steer moves the worker's body for one tick, and asks for his tile to change when it should.
func (w *Worker) steer(apart fixed.Vec) {
	b := &w.body
	b.Stride = min(b.Stride+1, longestMove)
	if !w.hasFooting() {
		w.fall()
		return
	}
	w.chooseLeg()
	mover := steer.Mover{Position: b.Position, Velocity: b.Velocity}
	if b.atRest() {
		w.stand(&mover, apart)
	} else {
		w.walk(&mover, apart)
	}
	b.Position, b.Velocity = mover.Position, mover.Velocity
}

// chooseLeg turns back from a move that is no longer wanted, and starts the next at a tile's centre.
func (w *Worker) chooseLeg() {
	b := &w.body
	if len(b.Path) > 0 {
		if _, ok := w.crew.graph.MoveCost(w.At, w.next()); !ok {
			b.Path = b.Path[:0]
		}
	}
	if b.To != w.At && (len(b.Path) == 0 || w.next() != b.To) {
		b.From, b.To = b.To, w.At
	}
	switch {
	case b.To != w.At:
	case len(b.Path) > 0 && b.leg().Passed(b.Position):
		b.From, b.To = w.At, w.next()
	case len(b.Path) == 0 && (b.leg().Passed(b.Position) || b.Position.Sub(centre(w.At)).Len() < nearEnough):
		b.From = w.At
	}
}

// legTicks is how long the leg in hand takes. One that is no longer a move is finished at a climber's pace.
func (w *Worker) legTicks() int {
	if ticks, ok := w.crew.graph.MoveCost(w.body.From, w.body.To); ok {
		return ticks
	}
	return longestMove
}

func (w *Worker) walk(mover *steer.Mover, apart fixed.Vec) {
	b, leg := &w.body, w.body.leg()
	span, ticks := leg.To.Sub(leg.From), w.legTicks()
	mover.MaxSpeed = span.Len().Mul(steer.Pace(ticks))
	mover.MaxForce = mover.MaxSpeed / 2
	lane := fixed.Num(0)
	if apart = apart.Scale(mover.MaxForce); span.X == 0 {
		lane, apart = ladderLane, leg.Sidestep(apart)
	} else {
		apart.Y = 0 // there is no room to pass but through one another
	}
	onward := mover.Follow(leg, lane)
	if b.To == w.At && len(b.Path) == 0 {
		onward = mover.Arrive(leg.To)
	}
	// The path outweighs the crowd, so those who meet slow down and never jam.
	mover.MoveWithin(w.blend(mover, onward, apart, fixed.One/3), leg, corridor)
	halfway := steer.Segment{From: leg.From, To: leg.From.Add(span.Scale(fixed.Half))}
	w.requests.move = b.To != w.At && b.Stride >= ticks && halfway.Passed(mover.Position)
}

func (w *Worker) stand(mover *steer.Mover, apart fixed.Vec) {
	room := fixed.Vec{X: standingRoom}
	if _, climbs := w.crew.graph.MoveCost(w.At, w.At.Below()); climbs && w.crew.onLadder(w.At) {
		room.X = ladderLane
	}
	floor := steer.Segment{From: centre(w.At).Sub(room), To: centre(w.At).Add(room)}
	if p := mover.Position; apart.X == 0 && mover.Velocity == (fixed.Vec{}) && p.Y == floor.To.Y && floor.From.X <= p.X && p.X <= floor.To.X {
		return // no force acts on him
	}
	mover.MaxSpeed, mover.MaxForce = max(mover.Velocity.Len(), shuffleSpeed), shuffleSpeed
	apart = apart.Scale(mover.MaxForce)
	if apart.Y = 0; apart.X < 0 && mover.Position.X <= floor.From.X || apart.X > 0 && mover.Position.X >= floor.To.X {
		apart.X = 0
	}
	settle := mover.Arrive(floor.Nearest(mover.Position))
	mover.MoveWithin(w.blend(mover, settle, apart, fixed.One), floor, corridor)
	mover.Position.X = mover.Position.X.Clamp(centre(w.At).X-corridor, centre(w.At).X+corridor)
}

func (w *Worker) blend(mover *steer.Mover, toGoal, apart fixed.Vec, apartWeight fixed.Num) fixed.Vec {
	d := &w.crew.diagram
	return mover.Blend(d.Force(mover, steer.ToGoal, steer.Weighted{Force: toGoal, Weight: fixed.One}),
		d.Force(mover, steer.KeepApart, steer.Weighted{Force: apart, Weight: apartWeight}))
}

func (w *Worker) fall() {
	b := &w.body
	b.Path, b.From, b.To = b.Path[:0], w.At.Above(), w.At
	b.Velocity = fixed.Vec{X: (centre(w.At).X - b.Position.X) / 4, Y: min(max(b.Velocity.Y, 0)+gravity, fallSpeed)}
	b.Position = b.Position.Add(b.Velocity)
	w.requests.fall = b.Position.Y.Floor() > w.At.Y
}
