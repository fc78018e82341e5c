package hud

import (
	"fmt"
	"slices"

	"wheal/game"
	"wheal/ui/internal/widget"
	"wheal/ui/internal/words"
	"wheal/workmgr"
	"wheal/world"
)

// inspectStockpile edits the whole zone that a pile belongs to.
func (h *HUD) inspectStockpile(column *widget.Box, pile workmgr.Pile) {
	const line = 24
	work := h.session.Colony.Work()
	zone := work.ZoneAt(pile.At)
	var held [world.ItemKinds]int
	for _, at := range zone {
		for heap := range work.HeapsIn(world.Only(at)) {
			if heap.Place == world.Stored {
				held[heap.Kind] += heap.Count
			}
		}
	}
	const controls = tabHeight + margin + 3*row + margin
	kinds := h.items()
	list := max(min(len(kinds), (column.H-2*pad-headingHeight-controls)/line), 1) * line
	b := h.inspect(column, "Stockpile of "+words.Count(len(zone), "tile"), list+controls)
	h.tabs(&b, &h.inspecting.tileTab, stockpileTabs...)

	edited := pile
	for n, item := range h.kit.Rows(b.CutTop(list), &h.inspecting.list, len(kinds), line) {
		kind := kinds[n]
		h.kit.Text(item.CutRight(90), fmt.Sprintf("%d here", held[kind]), widget.Note.Right())
		if h.kit.Switch(item, "Takes "+words.Goods(kind), pile.Accepts[kind]) {
			edited.Accepts[kind] = !pile.Accepts[kind]
		}
	}
	edited.Priority = h.setting(&b, "Priority", pile.Priority, workmgr.LeastPriority, workmgr.TopPriority)
	edited.Room = h.setting(&b, "Room on a tile", pile.Room, 1, game.MaxRoom)
	b.CutTop(margin)
	switch {
	case h.kit.Button(b, widget.Button{Label: "Remove stockpile"}):
		h.rezone(zone, game.NewCommand(game.Unzone))
	case edited != pile && !slices.ContainsFunc(h.items(), func(kind world.Item) bool { return edited.Accepts[kind] }):
		h.Tell("A stockpile must take something")
	case edited != pile:
		c := game.NewCommand(game.Stockpile)
		c.Priority, c.Room, c.Kinds = edited.Priority, edited.Room, edited.Kinds()
		h.rezone(zone, c)
	}
}

// rezone gives one command to every tile of a zone, which need not be a rectangle.
func (h *HUD) rezone(zone []world.Point, c game.Command) {
	commands := make([]game.Command, len(zone))
	for n, at := range zone {
		c.Area = world.Only(at)
		commands[n] = c
	}
	h.Report(h.session.Order(commands...))
}
