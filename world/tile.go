package world

import "fmt"

// Ground is a tile's natural layer.
type Ground uint8

// The kinds of ground. Air is the absence of any.
const (
	Air Ground = iota
	Soil
	Rock
	Lode
	Bedrock
	Granite
	CopperLode
	SilverLode
)

// IsLode reports whether g bears a metal.
func (g Ground) IsLode() bool { return g == Lode || g == CopperLode || g == SilverLode }

// Structure is a tile's built layer.
type Structure uint8

// The structures. Nothing is the absence of one.
const (
	Nothing Structure = iota
	Ladder
	Platform
	Wall
	Depot
	Bunk
	Canteen
	Shelter
	Stamps
	Smelter
	Rod // of a man engine
	EngineHouse
)

// A Tile holds ground or a structure, or neither. Its zero value is air.
type Tile struct {
	Ground    Ground
	Structure Structure
}

// DismantleTicks is how long it takes to take anything down.
const DismantleTicks = 30

type tileFacts struct {
	name  string
	char  byte
	shape Shape
	ticks int  // to dig or to build; 0 is never
	worth Load // what it gives or costs
}

var groundFacts = [...]tileFacts{
	Air:        {"air", '.', Open, 0, Load{}},
	Soil:       {"soil", '%', Floor, 45, Load{}},
	Rock:       {"rock", '#', Floor, 90, Load{Stone, 1}},
	Lode:       {"tin lode", '*', Floor, 120, Load{Ore, 1}},
	Bedrock:    {"bedrock", 'X', Floor, 0, Load{}},
	Granite:    {"granite", '@', Floor, 140, Load{Stone, 1}},
	CopperLode: {"copper lode", 'c', Floor, 150, Load{CopperOre, 1}},
	SilverLode: {"silver lode", 's', Floor, 190, Load{SilverOre, 1}},
}

var structureFacts = [...]tileFacts{
	Ladder:      {"ladder", 'H', Open | Floor | Rungs, 60, Load{Timber, 1}},
	Platform:    {"platform", '=', Open | Floor, 60, Load{Timber, 1}},
	Wall:        {"wall", 'B', Floor, 60, Load{Stone, 1}},
	Depot:       {"depot", 'D', Open, 0, Load{}},
	Bunk:        {"bunk", 'b', Open, 120, Load{Timber, 2}},
	Canteen:     {"canteen", 'C', Open, 240, Load{Stone, 4}},
	Shelter:     {"shelter", 'S', Open, 180, Load{Timber, 4}},
	Stamps:      {"stamps", 'T', Open, 300, Load{Timber, 8}},
	Smelter:     {"smelter", 'F', Open, 300, Load{Stone, 8}},
	Rod:         {"rod", 'M', Open | Floor | Rungs, 60, Load{Timber, 2}},
	EngineHouse: {"engine house", 'E', Open, 900, Load{Stone, 30}},
}

func (t Tile) facts() *tileFacts {
	if t.Structure != Nothing {
		return &structureFacts[t.Structure]
	}
	return &groundFacts[t.Ground]
}

// TileFor returns the tile that scenario files write as char.
func TileFor(char rune) (Tile, bool) {
	if uint32(char) >= uint32(len(tilesByChar)) {
		return Tile{}, false
	}
	tile := tilesByChar[char]
	return tile, rune(tile.Char()) == char
}

var tilesByChar = func() (tiles [128]Tile) {
	for g, facts := range groundFacts {
		tiles[facts.char] = Tile{Ground: Ground(g)}
	}
	for s, facts := range structureFacts {
		tiles[facts.char] = Tile{Structure: Structure(s)}
	}
	return tiles
}()

// Char returns the character that scenario files and reports write for t.
func (t Tile) Char() byte { return t.facts().char }

func (t Tile) String() string { return t.facts().name }

// Shape returns what t means to someone walking.
func (t Tile) Shape() Shape { return t.facts().shape }

// Solid reports whether nothing can be inside t.
func (t Tile) Solid() bool { return t.Shape()&Open == 0 }

// HoldsItems reports whether items rest on top of t. They fall through ladders.
func (t Tile) HoldsItems() bool { return t.Shape().holdsItems() }

// Worth returns what t gives when cleared and, for a structure, what it costs.
func (t Tile) Worth() Load { return t.facts().worth }

// Material returns the kind of item that t is worth.
func (t Tile) Material() Item { return t.Worth().Kind }

// Climbable reports whether t is a ladder or the like.
func (t Tile) Climbable() bool { return t.Shape()&Rungs != 0 }

// Diggable reports whether t is ground that can be mined.
func (t Tile) Diggable() bool { return t.Structure == Nothing && t.facts().ticks > 0 }

// Built reports whether t is a structure that workers put up and take down.
func (t Tile) Built() bool { return t.Structure != Nothing && t.facts().ticks > 0 }

// TicksToClear returns how long t takes to dig or dismantle.
func (t Tile) TicksToClear() int {
	if t.Built() {
		return DismantleTicks
	}
	return t.facts().ticks
}

// Tile returns a tile that holds only s.
func (s Structure) Tile() Tile { return Tile{Structure: s} }

// TicksToBuild returns how long s takes to build once its material is on the site.
func (s Structure) TicksToBuild() int { return structureFacts[s].ticks }

var structureNames = Names[Structure]{"structure", []string{"", "ladder", "platform", "wall", "depot", "bunk", "canteen", "shelter", "stamps", "smelter", "rod", "engine house"}}

// MarshalText writes the structure's name.
func (s Structure) MarshalText() ([]byte, error) { return []byte(structureNames.Of(s)), nil }

// UnmarshalText reads a structure's name.
func (s *Structure) UnmarshalText(text []byte) error { return structureNames.Parse(text, s) }

// MarshalText writes the tile's character.
func (t Tile) MarshalText() ([]byte, error) { return []byte{t.Char()}, nil }

// UnmarshalText reads a tile's character.
func (t *Tile) UnmarshalText(text []byte) error {
	if len(text) == 1 {
		if tile, ok := TileFor(rune(text[0])); ok {
			*t = tile
			return nil
		}
	}
	return fmt.Errorf("unknown tile %q", text)
}

// Valid reports whether t is one of the tiles that a map can hold.
func (t Tile) Valid() bool {
	return int(t.Ground) < len(groundFacts) && int(t.Structure) < len(structureFacts) && (t.Ground == Air || t.Structure == Nothing)
}
