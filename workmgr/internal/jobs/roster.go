package jobs

import (
	"slices"

	"wheal/regions/nav"
	"wheal/workmgr/internal/byid"
	"wheal/workmgr/internal/clock"
	"wheal/workmgr/internal/kinds"
	"wheal/world"
	"wheal/world/content"
)

// A Roster holds the workers of one colony, with their jobs and reservations.
type Roster struct {
	clock   *clock.Clock
	terrain *nav.Terrain
	watcher Watcher
	exposed func(world.Point) bool

	workers      []*Worker // by id
	skilled      bool
	done, failed int
	gangs        []*Gang
	dangers      []Danger
	dangersNear  *byid.Squares[int] // their places in that list

	// These are indexes of the workers.
	briefs       []Brief // by id
	jobless      joblessIndex
	standing     world.Sparse[*Worker] // the first of those on each tile
	holders      world.Sparse[*Worker] // by the tile of the order that each has a job for
	held         world.Bits            // the tiles that have a holder, which is quicker to ask
	tenders      world.Sparse[*Worker] // by the anchor of the building that each has a job at
	busy         *byid.Squares[Post]
	bearers      *byid.Squares[Post]
	carried      content.ByItem[int]
	deliveries   int
	reservations map[lockKey][]reservation
	reservedOn   world.Sparse[int32] // how many of those each tile has
	anyReserved  world.Bits          // the tiles that have any, which is quicker to ask
}

// A Post is a busy worker, and the stance of his job.
type Post struct {
	Worker *Worker
	At     world.Point
	id     int // his, kept here so that sorting posts reads no worker
}

func postID(p Post) int { return p.id }

// PostOf returns the post of a worker who has a job.
func PostOf(w *Worker) Post { return Post{w, w.Job.Stance, w.ID} }

// New returns a roster with no workers.
func New(c *clock.Clock, terrain *nav.Terrain) *Roster {
	tiles := terrain.Tiles()
	return &Roster{
		clock:        c,
		terrain:      terrain,
		jobless:      joblessIndex{tiles: world.NewBits(tiles.Width(), tiles.Height())},
		held:         world.NewBits(tiles.Width(), tiles.Height()),
		standing:     world.NewSparse[*Worker](tiles.Width(), tiles.Height()),
		holders:      world.NewSparse[*Worker](tiles.Width(), tiles.Height()),
		tenders:      world.NewSparse[*Worker](tiles.Width(), tiles.Height()),
		busy:         byid.NewSquares(tiles.Bounds(), postID),
		bearers:      byid.NewSquares(tiles.Bounds(), postID),
		dangersNear:  newDangerIndex(tiles.Bounds()),
		reservedOn:   world.NewSparse[int32](tiles.Width(), tiles.Height()),
		anyReserved:  world.NewBits(tiles.Width(), tiles.Height()),
		reservations: map[lockKey][]reservation{},
	}
}

// Workers returns every worker by id, for reading.
func (r *Roster) Workers() []*Worker { return r.workers }

// Busy returns the posts of the workers who have a job, for reading.
func (r *Roster) Busy() *byid.Squares[Post] { return r.busy }

// Hire takes on a worker at a tile. His id must be above all earlier ones.
func (r *Roster) Hire(w *Worker, id int, name string, at world.Point) {
	*w = Worker{ID: id, Name: name, At: at}
	for duty := range w.Duties {
		w.Duties[duty] = kinds.UsualPriority
	}
	r.enrol(w)
	r.recruit(w)
	r.clock.Changed()
}

func (r *Roster) enrol(w *Worker) {
	r.workers = append(r.workers, w)
	r.briefs = append(r.briefs, briefOf(w))
	if w.Job == nil {
		r.listJobless(w)
	}
	r.stepOn(w)
	*r.carried.Ref(w.Load.Kind) += w.Load.Count
	r.relistBearer(w, Post{})
}

// Dismiss ends a worker's job and claim, forgets him, and returns what he carried.
func (r *Roster) Dismiss(w *Worker) world.Load {
	r.Quit(w)
	r.Unclaim(w)
	r.leaveGang(w)
	r.stepOff(w)
	i, _ := r.placeOf(w)
	r.workers = slices.Delete(r.workers, i, i+1)
	r.briefs = slices.Delete(r.briefs, i, i+1)
	r.unlistJobless(w)
	r.clock.Changed()
	load := w.Load
	r.AddToLoad(w, load.Kind, -load.Count)
	return load
}

// SetDuty sets a worker's priority for a duty. At 0 he quits any job of that duty at once.
func (r *Roster) SetDuty(w *Worker, duty kinds.Duty, priority int) {
	if !w.Talent.Allows(duty) {
		priority = 0
	}
	w.Duties[duty] = priority
	if priority == 0 && w.Job != nil && w.Job.Kind.Duty() == duty {
		r.Quit(w)
	}
	r.clock.Changed()
}

// SetAway records that a worker has left off work, or come back to it.
func (r *Roster) SetAway(w *Worker, away bool) {
	if w.Away == away {
		return
	}
	w.Away = away
	r.NoteSearch(w, Search{RestUntil: w.lastSearch.RestUntil})
	r.clock.ChangedAt(w.At)
}

// SetOnMission takes a worker out of the match, or puts him back.
func (r *Roster) SetOnMission(w *Worker, onMission bool) {
	w.OnMission = onMission
	r.NoteSearch(w, Search{})
}
