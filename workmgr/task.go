package workmgr

import "wheal/world"

// A Task is what an order asks for.
type Task uint8

// The tasks. After them come those of the Recipes.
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
	Prop
	Stamps
	Smelter
	Rod
	EngineHouse
	Fell
	Plant
	firstRecipe
	taskKinds = firstRecipe + recipeKinds
)

// A task that leaves something on its tile is a blueprint.
var tasks = [taskKinds]struct {
	name      string
	structure world.Structure
	fixture   world.Fixture
	work      Work // that makes it, if that is not Building
}{
	Mine:        {name: "mine"},
	Dismantle:   {name: "dismantle"},
	Fell:        {name: "fell"},
	Ladder:      {name: "ladder", structure: world.Ladder},
	Platform:    {name: "platform", structure: world.Platform},
	Wall:        {name: "wall", structure: world.Wall},
	Bunk:        {name: "bunk", structure: world.Bunk},
	Canteen:     {name: "canteen", structure: world.Canteen},
	Shelter:     {name: "shelter", structure: world.Shelter},
	Stamps:      {name: "stamps", structure: world.Stamps},
	Smelter:     {name: "smelter", structure: world.Smelter},
	Rod:         {name: "rod", structure: world.Rod},
	EngineHouse: {name: "engine house", structure: world.EngineHouse},
	Lamp:        {name: "lamp", fixture: world.Lamp},
	Prop:        {name: "prop", fixture: world.Prop},
	Plant:       {name: "plant", fixture: world.Sapling, work: Planting},
}

var taskNames = func() world.Names[Task] {
	names := world.Names[Task]{What: "order"}
	for t := range taskKinds {
		names.Words = append(names.Words, tasks[t].name)
		if r, ok := t.Recipe(); ok {
			names.Words[t] = "make " + r.Makes.Kind.String()
		}
	}
	return names
}()

// Structure returns the structure that the task builds, or Nothing.
func (t Task) Structure() world.Structure { return tasks[t].structure }

// Fixture returns the fixture that the task puts up, or NoFixture.
func (t Task) Fixture() world.Fixture { return tasks[t].fixture }

// Cost returns the material that the task needs on its site, if any.
func (t Task) Cost() world.Load {
	if r, ok := t.Recipe(); ok {
		return r.Takes
	}
	if t.Fixture() != world.NoFixture {
		return t.Fixture().Worth()
	}
	return t.Structure().Tile().Worth()
}

func (t Task) material() world.Item { return t.Cost().Kind }

// onlyClears reports whether the task takes something away and makes nothing.
func (t Task) onlyClears() bool { return t == Mine || t == Dismantle || t == Fell }

func (t Task) ticksToBuild() int {
	r, _ := t.Recipe()
	return r.Ticks + t.Structure().TicksToBuild() + t.Fixture().TicksToBuild()
}

// appliesAt reports whether the task has anything to do on a tile.
func (t Task) appliesAt(tiles *world.Map, p world.Point) bool {
	tile, fixture := tiles.At(p), tiles.FixtureAt(p)
	switch r, isRecipe := t.Recipe(); {
	case isRecipe:
		return tile.Structure == r.Workshop
	case t == Mine:
		return tile.Diggable()
	case t == Dismantle:
		return tile.Built() || fixture.Built()
	case t == Fell:
		return fixture == world.Tree
	case t.Fixture() != world.NoFixture:
		bare := fixture == world.NoFixture || fixture == world.Mushrooms
		return t != Plant && tile.Diggable() || bare && tiles.Suits(p, t.Fixture())
	}
	return tile == world.Tile{} || tile.Diggable() || tile.Built() && tile.Structure != t.Structure()
}

func (t Task) String() string { return taskNames.Of(t) }

// MarshalText writes the task's name.
func (t Task) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads a task's name.
func (t *Task) UnmarshalText(text []byte) error { return taskNames.Parse(text, t) }
