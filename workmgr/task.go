package workmgr

import "wheal/world"

// A Task is what an order asks for.
type Task uint8

// The tasks. All but Mine and Dismantle are blueprints.
const (
	Mine Task = iota
	Ladder
	Platform
	Wall
	Dismantle
	Lamp
	Bunk
	Canteen
	Shelter
	taskKinds
)

var taskNames = world.Names[Task]{What: "order", Words: []string{
	"mine", "ladder", "platform", "wall", "dismantle", "lamp", "bunk", "canteen", "shelter",
}}

var taskStructures = [taskKinds]world.Structure{
	Ladder: world.Ladder, Platform: world.Platform, Wall: world.Wall, Bunk: world.Bunk, Canteen: world.Canteen, Shelter: world.Shelter,
}

var taskFixtures = [taskKinds]world.Fixture{Lamp: world.Lamp}

// Structure returns the structure that the task builds, or Nothing.
func (t Task) Structure() world.Structure { return taskStructures[t] }

// Fixture returns the fixture that the task puts up, or NoFixture.
func (t Task) Fixture() world.Fixture { return taskFixtures[t] }

// Cost returns the material that a blueprint needs. It is empty for the other tasks.
func (t Task) Cost() world.Load {
	if t.Fixture() != world.NoFixture {
		return t.Fixture().Worth()
	}
	return t.Structure().Tile().Worth()
}

func (t Task) material() world.Item { return t.Cost().Kind }

func (t Task) ticksToBuild() int { return t.Structure().TicksToBuild() + t.Fixture().TicksToBuild() }

// appliesAt reports whether the task has anything to do on a tile.
func (t Task) appliesAt(tiles *world.Map, p world.Point) bool {
	switch tile, fixture := tiles.At(p), tiles.FixtureAt(p); {
	case t == Mine:
		return tile.Diggable()
	case t == Dismantle:
		return tile.Built() || fixture.Built()
	case t.Fixture() != world.NoFixture:
		return tile.Diggable() || fixture != t.Fixture() && tiles.Suits(p, t.Fixture())
	default:
		return tile == world.Tile{} || tile.Diggable() || tile.Built() && tile.Structure != t.Structure()
	}
}

func (t Task) String() string { return taskNames.Of(t) }

// MarshalText writes the task's name.
func (t Task) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads a task's name.
func (t *Task) UnmarshalText(text []byte) error { return taskNames.Parse(text, t) }
