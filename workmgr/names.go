package workmgr

import "wheal/world"

// A Task is what an order asks for.
type Task uint8

// The tasks. The three in the middle are blueprints.
const (
	Mine Task = iota
	Ladder
	Platform
	Wall
	Dismantle
)

var (
	taskNames      = world.Names[Task]{What: "order", Words: []string{"mine", "ladder", "platform", "wall", "dismantle"}}
	taskStructures = [...]world.Structure{Ladder: world.Ladder, Platform: world.Platform, Wall: world.Wall, Dismantle: world.Nothing}
)

// Structure returns what a blueprint builds, and Nothing for the other tasks.
func (t Task) Structure() world.Structure { return taskStructures[t] }

// AppliesTo reports whether the task has anything to do on a tile.
func (t Task) AppliesTo(tile world.Tile) bool {
	switch t {
	case Mine:
		return tile.Diggable()
	case Dismantle:
		return tile.Built()
	}
	return tile == world.Tile{} || tile.Diggable() || tile.Built() && tile.Structure != t.Structure()
}

func (t Task) material() world.Item { return t.Structure().Tile().Material() }

func (t Task) String() string { return taskNames.Of(t) }

// MarshalText writes the task's name.
func (t Task) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads a task's name.
func (t *Task) UnmarshalText(text []byte) error { return taskNames.Parse(text, t) }

// A Work is a kind of job.
type Work uint8

// The kinds of job.
const (
	Mining Work = iota
	Building
	Dismantling
	Delivering
	Hauling
)

var (
	workNames  = world.Names[Work]{What: "job", Words: []string{"mine", "build", "dismantle", "deliver", "haul"}}
	workDuties = [...]Duty{Mining: MineDuty, Building: BuildDuty, Dismantling: BuildDuty, Delivering: BuildDuty, Hauling: HaulDuty}
)

// ChangesTile reports whether the job ends in a change to its tile, made from a reserved stance.
func (w Work) ChangesTile() bool { return w < Delivering }

// Duty returns the duty that the job falls under.
func (w Work) Duty() Duty { return workDuties[w] }

func (w Work) String() string { return workNames.Of(w) }

// MarshalText writes the job's name.
func (w Work) MarshalText() ([]byte, error) { return []byte(w.String()), nil }

// UnmarshalText reads a job's name.
func (w *Work) UnmarshalText(text []byte) error { return workNames.Parse(text, w) }

// A Duty is a family of jobs for which each worker has a priority.
type Duty uint8

// The duties.
const (
	MineDuty Duty = iota
	BuildDuty
	HaulDuty
	dutyKinds
)

// Duties lists every duty.
var Duties = [...]Duty{MineDuty, BuildDuty, HaulDuty}

var dutyNames = world.Names[Duty]{What: "work", Words: []string{"mine", "build", "haul"}}

func (d Duty) String() string { return dutyNames.Of(d) }

// MarshalText writes the duty's name.
func (d Duty) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads a duty's name.
func (d *Duty) UnmarshalText(text []byte) error { return dutyNames.Parse(text, d) }

// An Allocator is a way of handing out jobs.
type Allocator uint8

// The allocators. Batch plans the work and matches workers together. Nearest is the classic
// baseline, in which each worker in turn takes the nearest job in a straight line.
const (
	Batch Allocator = iota
	Nearest
)

var allocatorNames = world.Names[Allocator]{What: "allocator", Words: []string{"batch", "nearest"}}

func (a Allocator) String() string { return allocatorNames.Of(a) }

// MarshalText writes the allocator's name.
func (a Allocator) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

// UnmarshalText reads an allocator's name.
func (a *Allocator) UnmarshalText(text []byte) error { return allocatorNames.Parse(text, a) }
