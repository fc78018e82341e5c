package hud

import (
	"fmt"

	"wheal/game"
	"wheal/ui/internal/terrain"
	"wheal/ui/internal/tool"
	"wheal/ui/internal/widget"
	"wheal/ui/internal/words"
	"wheal/world"
)

// describeCursor says what a drag would do, or else what the cursor is over.
func (h *HUD) describeCursor() {
	d := h.hand.Draft
	if d == nil || h.kit.In.Middle.Down || h.hand.Kind() == tool.Probe {
		return
	}
	var passages []widget.Passage
	if t := h.hand.Tool(); h.hand.Kind() != tool.Select && (h.hand.Dragging() || t.Is(tool.OneClick) && len(d.Tiles) > 0) {
		passages = h.describeDraft(t, d)
	} else {
		passages = h.describeTile(d.Area.Min)
	}
	if len(passages) > 0 {
		h.kit.Tooltip(passages...)
	}
}

func (h *HUD) describeDraft(t *tool.Tool, d *tool.Draft) []widget.Passage {
	title := t.Name
	if !t.Is(tool.OneClick) {
		title += fmt.Sprintf(" %d×%d", d.Area.Width(), d.Area.Height())
	}
	passages := []widget.Passage{widget.Body.In(widget.Brass).Say(title)}
	if len(d.Tiles) > 0 {
		passages = append(passages, widget.Note.In(widget.Chalk).Say(words.Count(len(d.Tiles), "tile")), h.describeCost(d.Cost))
	} else if t.Drafts() && d.Counted {
		passages = append(passages, widget.Note.Say("Nothing here would change. "+t.Help))
	}
	if len(d.Stuck) > 0 {
		passages = append(passages, widget.Note.In(widget.Alarm).Say(
			fmt.Sprintf("%d could not be finished. Try Access (%s).", len(d.Stuck), h.keys(tool.Tools[tool.Access].Key))))
	}
	if len(d.Unsafe) > 0 {
		passages = append(passages, widget.Note.In(widget.Alarm).Say(
			fmt.Sprintf("The roof would be too wide to stand. Access adds the props, or set one every %d tiles.", game.WidestSpan)))
	}
	return passages
}

func (h *HUD) describeCost(cost [world.ItemKinds]int) widget.Passage {
	var lacking [world.ItemKinds]int
	work := h.session.Colony.Work()
	for _, kind := range world.Items {
		lacking[kind] = cost[kind] - work.Total(kind, world.Stored) - work.Total(kind, world.Loose) - h.census.carried[kind]
	}
	switch price, short := words.Cost(cost), words.Cost(lacking); {
	case short != "":
		return widget.Note.In(widget.Alarm).Say("Costs " + price + ": you are " + short + " short")
	case price != "":
		return widget.Note.In(widget.Chalk).Say("Costs " + price)
	}
	return widget.Note.Say("")
}

// describeTile is silent over plain ground and air, so that the cursor does not trail a label everywhere.
func (h *HUD) describeTile(at world.Point) (passages []widget.Passage) {
	colony := h.session.Colony
	title, note := widget.Body.In(widget.Brass), widget.Note.In(widget.Chalk)
	if order := colony.Work().OrderAt(at); order != nil {
		passages = append(passages, title.Say(h.orderTitle(order)), note.Say(h.explain(order)))
	}
	if h.hand.Kind() != tool.Select {
		return passages
	}
	if id := h.scene.MinerAt(h.kit.In.Cursor); id != 0 {
		passages = append(passages, title.Say(colony.Worker(id).Name), note.Say(activity(colony.Worker(id))))
	} else if c := h.hand.Creature(h.scene.CreatureAt(h.kit.In.Cursor)); c != nil {
		passages = append(passages, title.Say(words.Capital(c.Kind.String())), h.creatureNote(c))
	}
	if fixture := colony.Map().FixtureAt(at); len(passages) == 0 && fixture != world.NoFixture {
		passages = append(passages, title.Say(words.Capital(fixture.String())))
	}
	if tile := colony.Map().At(at); len(passages) == 0 && (tile.Ground > world.Rock || tile.Structure == world.Depot || tile.Structure == world.Rod || terrain.IsFurniture(tile.Structure)) {
		passages = append(passages, title.Say(words.Capital(tile.String())))
	}
	if built := colony.Map().At(at).Structure; (built == world.Rod || built == world.EngineHouse) && !colony.Work().Driven(at) {
		passages = append(passages, widget.Note.In(widget.Alarm).Say("Standing still: a man engine needs an engine house beside it."))
	}
	if colony.Work().PileAt(at) != nil {
		passages = append(passages, title.Say("Stockpile"))
	}
	for heap := range colony.Work().HeapsIn(world.Only(at)) {
		passages = append(passages, note.Say(words.Items(heap.Count, heap.Kind)+" "+placeWords[heap.Place]))
	}
	return passages
}

var placeWords = [...]string{world.Loose: "lying loose", world.Stored: "in store", world.OnSite: "delivered", world.Carried: "being carried"}
