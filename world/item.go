package world

// An Item is a kind of goods.
type Item uint8

// The kinds of item. ItemKinds sizes arrays that are indexed by kind.
const (
	NoItem Item = iota
	Stone
	Ore
	Timber
	Provisions
	Meal
	CopperOre
	SilverOre
	BlackTin
	CopperSand
	SilverSand
	Tin
	Copper
	Silver
	ItemKinds
)

// Items lists every kind of item.
var Items = [...]Item{Stone, Ore, Timber, Provisions, Meal, CopperOre, SilverOre, BlackTin, CopperSand, SilverSand, Tin, Copper, Silver}

var itemNames = Names[Item]{"item", []string{
	"", "stone", "ore", "timber", "provisions", "meal",
	"copper ore", "silver ore", "black tin", "copper sand", "silver sand", "tin", "copper", "silver",
}}

func (i Item) String() string { return itemNames.Of(i) }

// MarshalText writes the item's name.
func (i Item) MarshalText() ([]byte, error) { return []byte(i.String()), nil }

// UnmarshalText reads an item's name.
func (i *Item) UnmarshalText(text []byte) error { return itemNames.Parse(text, i) }

// An ItemList is saved by name, where a plain slice of items would be saved as bytes.
type ItemList []Item

// MarshalText writes the items' names.
func (l ItemList) MarshalText() ([]byte, error) { return itemNames.Join(l), nil }

// UnmarshalText reads items' names.
func (l *ItemList) UnmarshalText(text []byte) (err error) {
	*l, err = itemNames.Split(text)
	return err
}

// A Place says how items are being kept.
type Place uint8

// The places where an item can be.
const (
	Loose Place = iota
	Stored
	OnSite
	Carried
)

var placeNames = Names[Place]{"place", []string{"loose", "stored", "site", "carried"}}

func (p Place) String() string { return placeNames.Of(p) }

// MarshalText writes the place's name.
func (p Place) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads a place's name.
func (p *Place) UnmarshalText(text []byte) error { return placeNames.Parse(text, p) }

// Armful is the most items that a worker carries.
const Armful = 10

// A Load is a number of items of one kind. An empty load has no kind.
type Load struct {
	Kind  Item
	Count int
}

// Room returns how many more items of a kind fit in the arms that hold l.
func (l Load) Room(kind Item) int {
	if l.Count > 0 && l.Kind != kind {
		return 0
	}
	return Armful - l.Count
}

// With returns l with count more items of a kind, or fewer if count is negative.
func (l Load) With(kind Item, count int) Load {
	if l.Count+count == 0 {
		return Load{}
	}
	return Load{kind, l.Count + count}
}

// A Heap is all the items of one kind that are kept in one way on one tile.
type Heap struct {
	At    Point
	Kind  Item
	Place Place
	Count int
	Since int // the tick on which the oldest of them was put there
}
