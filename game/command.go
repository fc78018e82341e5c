package game

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"wheal/workmgr"
	"wheal/world"
)

// A Command is one input from outside: from the mouse, a scenario or a replay. Only the fields
// that its verb has keys for count.
type Command struct {
	Do        Verb
	Area      world.Rect
	Priority  int               `cbor:",omitempty"`
	Suspended bool              `cbor:",omitempty"`
	Worker    int               `cbor:",omitempty"`
	Work      workmgr.Duty      `cbor:",omitzero"`
	Kind      world.Item        `cbor:",omitzero"`
	Kinds     []world.Item      `cbor:",omitempty"`
	Count     int               `cbor:",omitempty"` // also the keys "ticks", "percent", "budget" and "price"
	Interval  int               `cbor:",omitempty"`
	Name      string            `cbor:",omitempty"`
	What      string            `cbor:",omitempty"`
	Room      int               `cbor:",omitempty"`
	Tile      world.Tile        `cbor:",omitzero"`
	Allocator workmgr.Allocator `cbor:",omitzero"`
}

// A Timed is a command and the tick at whose start it is applied.
type Timed struct {
	Tick    int
	Command Command
}

// Limits and defaults of commands.
const (
	MaxCount  = 1_000_000 // items in one heap or gift
	MaxRoom   = 1000      // items on one tile of a stockpile
	UsualRoom = 20
	MaxName   = 24 // characters
)

// NewCommand returns a command with the defaults of its verb.
func NewCommand(v Verb) Command {
	cmd := Command{Do: v, Priority: workmgr.UsualPriority}
	if v == Stockpile {
		cmd.Kinds, cmd.Room = slices.Clone(world.Items[:]), UsualRoom
	}
	return cmd
}

// Check says why a command would be refused, if it would. It changes nothing.
func (c *Colony) Check(cmd Command) error {
	if err := c.check(cmd, func(id int) bool { return c.Worker(id) != nil }, len(c.Workers())); err != nil {
		return err
	}
	return c.checkMeans(cmd)
}

func (c *Colony) check(cmd Command, exists func(worker int) bool, workers int) error {
	if int(cmd.Do) >= len(verbs) {
		return fmt.Errorf("unknown %v", cmd.Do)
	}
	verb := &verbs[cmd.Do]
	for _, key := range slices.Concat(verb.required, verb.optional) {
		if err := c.checkKey(cmd, key, exists); err != nil {
			return err
		}
	}
	switch tiles := cmd.Area.Width() * cmd.Area.Height(); {
	case cmd.Do == Hire && workers >= MaxWorkers:
		return fmt.Errorf("a colony may have at most %d workers", MaxWorkers)
	case cmd.Do == Access && tiles > workmgr.MaxAccessTiles:
		return fmt.Errorf("access covers at most %d tiles, and area %v has %d", workmgr.MaxAccessTiles, cmd.Area, tiles)
	}
	return cmp.Or(c.checkSandbox(cmd), c.checkDeal(cmd))
}

func (c *Colony) checkKey(cmd Command, key string, exists func(worker int) bool) error {
	switch key {
	case "area":
		if cmd.Area.Empty() {
			return fmt.Errorf("area %v is empty: write it as [left, top, right, bottom]", cmd.Area)
		}
		if bounds := c.tiles.Bounds(); bounds.Clip(cmd.Area) != cmd.Area {
			return fmt.Errorf("area %v leaves the map, which is %v", cmd.Area, bounds)
		}
	case "priority":
		if cmd.Do == Duty || cmd.Do == Hauling {
			return checkRange(key, cmd.Priority, 0, workmgr.TopPriority)
		}
		return checkRange(key, cmd.Priority, workmgr.LeastPriority, workmgr.TopPriority)
	case "worker":
		if !exists(cmd.Worker) {
			return fmt.Errorf("there is no worker %d", cmd.Worker)
		}
	case "work":
		return checkRange(key, int(cmd.Work), 0, len(workmgr.Duties)-1)
	case "allocator":
		return checkRange(key, int(cmd.Allocator), 0, int(workmgr.Nearest))
	case "kind":
		return checkKinds(cmd.Kind)
	case "kinds":
		return checkKinds(cmd.Kinds...)
	case "count":
		if cmd.Do == Keep {
			return checkRange(key, cmd.Count, 0, MaxCount)
		}
		return checkRange(key, cmd.Count, 1, MaxCount)
	case "ticks", "budget", "price":
		return checkRange(key, cmd.Count, 0, MaxCount)
	case "percent":
		return checkRange(key, cmd.Count, 0, 100)
	case "interval":
		return checkRange(key, cmd.Interval, 1, MaxInterval)
	case "source":
		return c.checkReload(cmd.What)
	case "name":
		return checkName(strings.TrimSpace(cmd.Name))
	case "room":
		return checkRange(key, cmd.Room, 1, MaxRoom)
	case "tile":
		if !cmd.Tile.Valid() || cmd.Tile.Structure == world.Depot {
			return fmt.Errorf("a tile can be set to ground or a structure, and there is only one depot")
		}
	}
	return nil
}

func checkRange(key string, value, least, most int) error {
	if value < least || value > most {
		return fmt.Errorf("%s %d is outside %d to %d", key, value, least, most)
	}
	return nil
}

func checkName(name string) error {
	if length := utf8.RuneCountInString(name); length < 1 || length > MaxName {
		return fmt.Errorf("a name has 1 to %d characters, and this has %d", MaxName, length)
	}
	if !utf8.ValidString(name) || strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsGraphic(r) }) {
		return fmt.Errorf("the name %q has a character that cannot be shown", name)
	}
	return nil
}

func checkKinds(kinds ...world.Item) error {
	for _, kind := range kinds {
		if !slices.Contains(world.Items[:], kind) {
			return fmt.Errorf("%q is no kind of item: use one of %v", kind, world.Items)
		}
	}
	return nil
}

// Do checks a command, applies it at once, and logs it as given at the start of the coming tick.
func (c *Colony) Do(cmd Command) error {
	if err := c.Check(cmd); err != nil {
		return err
	}
	c.beginEvents()
	cmd.Kinds = slices.Clone(cmd.Kinds)
	c.log = append(c.log, Timed{c.Tick(), cmd})
	verbs[cmd.Do].apply(c, cmd)
	c.lookAround()
	return nil
}
