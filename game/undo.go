package game

import (
	"slices"

	"wheal/workmgr"
	"wheal/world"
)

// Undoing returns the commands that would put orders and stockpiles back as they are now, after
// some commands have been given. Work that is done in between stays done.
func (c *Colony) Undoing(cmds ...Command) []Command {
	var removals, restorations, rushes []Command
	c.eachTile(cmds, func(cmd Command, at world.Point) {
		tile := world.Only(at)
		if cmd.Do == Stockpile || cmd.Do == Unzone {
			if pile := c.work.PileAt(at); pile != nil {
				restorations = append(restorations, Command{Do: Stockpile, Area: tile, Kinds: pile.Kinds(), Priority: pile.Priority, Room: pile.Room})
			} else {
				removals = append(removals, Command{Do: Unzone, Area: tile})
			}
			return
		}
		if opposite, zones := map[Verb]Verb{KeepOut: LetIn, LetIn: KeepOut}[cmd.Do]; zones {
			restorations = append(restorations, Command{Do: opposite, Area: tile})
			return
		}
		o := c.drawnAt(at)
		if o == nil || o.Do == workmgr.Mine || o.Do.Fixture() != world.NoFixture {
			removals = append(removals, Command{Do: Cancel, Area: tile})
		}
		if o != nil {
			restorations = append(restorations, redrawing(o))
		}
		if o != nil && o.Urgent {
			rushes = append(rushes, Command{Do: Now, Area: tile})
		}
	})
	return merged(slices.Concat(removals, restorations, rushes))
}

// drawnAt returns the player's order on a tile. A workshop's batch is not one: it is ordered again by itself.
func (c *Colony) drawnAt(p world.Point) *workmgr.Order {
	if o := c.work.OrderAt(p); o != nil && int(o.Do) < len(drawingVerbs) {
		return o
	}
	return nil
}

func redrawing(o *workmgr.Order) Command {
	return Command{Do: drawingVerbs[o.Do], Area: world.Only(o.At), Priority: o.Priority, Suspended: o.Suspended}
}

// merged joins each command to the one before where they differ only in areas that make a
// rectangle, first along rows and then down columns.
func merged(cmds []Command) []Command {
	for range 2 {
		joined := cmds[:0]
		for _, cmd := range cmds {
			if last := len(joined) - 1; last >= 0 && continues(joined[last], cmd) {
				joined[last].Area.Max = cmd.Area.Max
			} else {
				joined = append(joined, cmd)
			}
		}
		cmds = joined
	}
	return cmds
}

func continues(a, b Command) bool {
	beside := b.Area.Min == world.Pt(a.Area.Max.X+1, a.Area.Min.Y) && b.Area.Max.Y == a.Area.Max.Y
	under := b.Area.Min == world.Pt(a.Area.Min.X, a.Area.Max.Y+1) && b.Area.Max.X == a.Area.Max.X
	return (beside || under) && a.Do == b.Do && a.Priority == b.Priority && a.Suspended == b.Suspended &&
		a.Room == b.Room && slices.Equal(a.Kinds, b.Kinds)
}
