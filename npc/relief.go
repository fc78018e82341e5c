package npc

import (
	"wheal/regions"
	"wheal/workmgr"
	"wheal/world"
)

const (
	replanTicks  = 20 * gangTicks // between estimates of when to set out
	earlyTicks   = 2 * world.TicksPerSecond
	longestWait  = 2 * workmgr.TicksPerHour // at the face; one who has set out turns back only if he would wait longer
	handOverSpan = 3                        // how near to the stance a relief must be
	liveFaceSpan = 8                        // how near to a face there must be orders, for it to be worth going back to
)

// planRelief chooses the face at which a worker who is between cores will begin the next, and when he must set out.
func (c *Crew) planRelief(w *Worker) {
	notes, now := &w.life.Gang, c.now()
	if other := c.Worker(notes.Relieves); other != nil && c.couldRelieve(w, other) {
		notes.Face = other.life.Gang.Face // which moves on as he digs
	} else {
		notes.Relieves = 0
	}
	hisTurn := (now/gangTicks+w.ID)%(replanTicks/gangTicks) == 0
	if !hisTurn || w.Job != nil {
		return
	}
	if notes.Relieves == 0 {
		c.chooseWhomToRelieve(w)
	}
	if notes.Relieves == 0 && !c.isLiveFace(w, notes.Face) {
		notes.SetOutAt = 0
		return
	}
	_, walk, found := c.searcher.Toward(w.At, world.Only(notes.Face).Grow(1), regions.Unlimited)
	if !found {
		notes.SetOutAt = 0
		return
	}
	setOutAt := max(now+w.Gang.Core.UntilStart(now)-walk-walk/8-earlyTicks, 1)
	if !w.mind.Doing(relieveBranch) || setOutAt > now+longestWait {
		notes.SetOutAt = setOutAt
	}
}

// couldRelieve reports whether another is at a face that the worker may take, in a core that ends as his begins.
func (c *Crew) couldRelieve(w, other *Worker) bool {
	if other.Gang == nil || other.life.Gang.Face == (world.Point{}) {
		return false
	}
	theirs, face := other.Gang.Core, other.life.Gang
	follows := theirs.Ends() && theirs.End() == w.Gang.Core.Start && theirs.On(c.now())
	inPlace := !w.Gang.HasPlace() || w.Gang.Place.Grow(1).Contains(face.Face)
	return follows && inPlace && w.HasDuty(face.FaceDuty)
}

// chooseWhomToRelieve pairs a worker with the first at a face whom nobody else is to relieve.
func (c *Crew) chooseWhomToRelieve(w *Worker) {
	taken := map[int]bool{}
	for _, other := range c.workers {
		if other.Gang != nil {
			taken[other.life.Gang.Relieves] = true
		}
	}
	for _, other := range c.workers {
		if !taken[other.ID] && c.couldRelieve(w, other) && c.isLiveFace(w, other.life.Gang.Face) {
			w.life.Gang.Relieves, w.life.Gang.Face = other.ID, other.life.Gang.Face
			return
		}
	}
}

// isLiveFace reports whether there are orders for the worker's gang near a tile.
func (c *Crew) isLiveFace(w *Worker, face world.Point) bool {
	if face == (world.Point{}) {
		return false
	}
	for o := range c.work.OrdersIn(world.Only(face).Grow(liveFaceSpan).Clip(c.tiles.Bounds())) {
		if !o.Suspended && w.Gang.Covers(o.At) {
			return true
		}
	}
	return false
}

// handOver gives the job of a worker whose core is over to one who stands by, with all the work done on it so far.
func (c *Crew) handOver(w *Worker) {
	done, _ := w.Progress()
	stance := w.Job.Stance
	for _, relief := range c.workers {
		if relief.Job != nil || relief.At.Span(stance) > handOverSpan || !relief.isReady() {
			continue
		}
		if !c.work.HandOver(&w.Worker, &relief.Worker) {
			continue
		}
		c.journal.Note(world.Event{Kind: world.Relieved, Worker: relief.ID, At: relief.Job.At, What: w.Name})
		relief.mind.Abort(relief, workBranch)
		relief.jobInUse = relief.JobsTaken
		c.mind.progress.Set(relief.mind.Board(), int32(done))
		return
	}
}

// isReady reports whether the worker is on his core, and about no business of his own.
func (w *Worker) isReady() bool {
	return !w.offCore() && !w.Paused() && (!w.Away || w.mind.Doing(relieveBranch))
}
