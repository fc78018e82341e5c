package blueprint

import (
	"slices"

	"wheal/game/command"
	"wheal/world"
)

// Paste returns the commands that draw a copied plan with its top left at a tile, cut to the map.
// A lamp on a ladder that is not yet built, or a stockpile in rock, is left as a ghost.
func (d Drafter) Paste(clip Clipboard, topLeft world.Point) []command.Command {
	var cmds, later []command.Command
	work := d.colony.Work
	drawn := map[world.Point]bool{} // by the pieces so far
	isComing := func(at world.Point) bool { return drawn[at] || work.OrderOver(at) != nil }
	for _, p := range clip.placed(topLeft, d.colony.Tiles.Bounds()) {
		kind, isOrder := p.Kind(d.colony.Tiles.Catalogue())
		if isOrder && kind.Fixture() == world.NoFixture {
			for at := range p.Area.Points() {
				drawn[at] = work.WouldDraw(kind, at)
			}
			cmds = append(cmds, d.commandsOf(p)...)
			continue
		}
		for at := range p.Area.Points() {
			tile, old := p, work.OrderOver(at)
			tile.Area = world.Only(at)
			awaitsStructure := isOrder && (drawn[at] || old != nil && old.Do.Structure() != world.Nothing)
			awaitsFloor := p.IsStockpile() && !work.FitForPile(at)
			switch {
			case awaitsStructure, awaitsFloor && (isComing(at) || isComing(at.Below())):
				later = append(later, d.laterCommandsOf(tile)...)
			case !awaitsFloor:
				drawn[at] = drawn[at] || isOrder
				cmds = append(cmds, d.commandsOf(tile)...)
			}
		}
	}
	return command.Merge(append(cmds, later...))
}

// placed returns the pieces as they lie on a map.
func (clip Clipboard) placed(topLeft world.Point, bounds world.Rect) (pieces []Piece) {
	for _, p := range clip.Pieces {
		p.Area = world.Rect{Min: p.Area.Min.Add(topLeft), Max: p.Area.Max.Add(topLeft)}.Clip(bounds)
		if !p.Area.Empty() {
			pieces = append(pieces, p)
		}
	}
	return pieces
}

// commandsOf passes over the buildings and goods that this colony has never heard of.
func (d Drafter) commandsOf(p Piece) (cmds []command.Command) {
	if kind, ok := p.Kind(d.colony.Tiles.Catalogue()); ok {
		return []command.Command{command.Draw{Kind: kind, Area: p.Area, Priority: p.Priority, Suspended: p.Suspended}}
	}
	if takes := d.takenBy(p); len(takes) > 0 {
		cmds = append(cmds, command.Stockpile{Area: p.Area, Items: takes, Priority: p.Priority, Room: p.Room})
	}
	for _, level := range d.wantedBy(p) {
		cmds = append(cmds, command.Want{Area: p.Area, Item: level.Kind, Count: level.Count})
	}
	return cmds
}

// laterCommandsOf is commandsOf for a piece whose tile is not ready.
func (d Drafter) laterCommandsOf(p Piece) []command.Command {
	if kind, ok := p.Kind(d.colony.Tiles.Catalogue()); ok {
		return []command.Command{command.FitLater{Area: p.Area, Fixture: kind.Fixture().String(), Priority: p.Priority, Suspended: p.Suspended}}
	}
	pile := command.StockpileLater{Area: p.Area, Items: d.takenBy(p), Priority: p.Priority, Room: p.Room}
	for _, level := range d.wantedBy(p) {
		pile.Wanted, pile.Counts = append(pile.Wanted, level.Kind), append(pile.Counts, level.Count)
	}
	if len(pile.Items)+len(pile.Wanted) == 0 {
		return nil
	}
	return []command.Command{pile}
}

func (d Drafter) takenBy(pile Piece) []world.Item {
	isRefused := func(kind world.Item) bool { return !slices.Contains(pile.Takes, kind.String()) }
	return slices.DeleteFunc(slices.Clone(d.colony.Tiles.Catalogue().Items()), isRefused)
}

func (d Drafter) wantedBy(pile Piece) (levels []world.Load) {
	for _, kind := range d.colony.Tiles.Catalogue().Items() {
		if count := pile.Keeps[kind.String()]; count > 0 {
			levels = append(levels, world.Load{Kind: kind, Count: count})
		}
	}
	return levels
}
