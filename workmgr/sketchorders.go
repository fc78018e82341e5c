package workmgr

import (
	"wheal/world"
	"wheal/world/sketch"
)

// SketchPlan draws the order of work: each order's turn in its patch's plan, and what is held back for what.
func (m *Manager) SketchPlan(pad *sketch.Pad) {
	if !pad.On() {
		return
	}
	inHand := pad.Ink(0xffffff, "In hand")
	stages := [...]sketch.Ink{
		pad.Ink(0x70f080, "Early in its plan, with its turn"), pad.Ink(0x50c8e8, "Midway"), pad.Ink(0x9880ff, "Late"),
	}
	left, held := pad.Ink(0xff5868, "Has no place in a plan"), pad.Ink(0xffa040, "Held back for the step pointed at")
	border := pad.Ink(0xa5a3b3, "Orders that are planned together")
	last := map[*patch]int{} // the latest turn in view
	for p := range pad.Tiles() {
		if o := m.orders.At(p); o != nil && o.patch != nil && o.Ranks[m.nextStep(o)] != unplanned {
			if _, met := last[o.patch]; !met && pad.Close() {
				pad.Frame(o.patch.Area.Min, o.patch.Area.Max, border)
			}
			last[o.patch] = max(last[o.patch], o.Ranks[m.nextStep(o)], 1)
		}
	}
	for p := range pad.Tiles() {
		o := m.orders.At(p)
		if o == nil {
			continue
		}
		switch turn := max(o.Ranks[m.nextStep(o)], 1); {
		case o.holder != nil:
			pad.Fill(p, inHand)
			pad.Frame(p, p, inHand)
		case turn == unplanned || o.patch == nil:
			pad.Fill(p, left)
		default:
			ink := stages[(turn-1)*len(stages)/last[o.patch]]
			pad.Fill(p, ink)
			pad.Number(sketch.Centre(p), turn, ink)
		}
		if pad.Close() && o.HeldBy != nil && m.pending(*o.HeldBy) {
			pad.Arrow(sketch.Centre(p), sketch.Centre(o.HeldBy.At), held)
		}
	}
}

// SketchPriorities draws the level at which each order, stockpile and loose heap in view is bid for.
func (m *Manager) SketchPriorities(pad *sketch.Pad) {
	if !pad.On() {
		return
	}
	urgent, high := pad.Ink(0xff5868, "Do now"), pad.Ink(0xffb040, "Priority 6 to 9")
	usual, low := pad.Ink(0x80e090, "Priority 5"), pad.Ink(0x70a0ff, "Priority 1 to 4")
	never := pad.Ink(0xa5a3b3, "Suspended, or not hauled")
	raised := pad.Ink(0xf090ff, "Raised: it holds up others, or is old")
	for p := range pad.Tiles() {
		own, level, ok := m.levelsAt(p)
		if !ok {
			continue
		}
		ink := usual
		switch {
		case level == 0:
			ink = never
		case level == urgentLevel:
			ink = urgent
		case level > UsualPriority:
			ink = high
		case level < UsualPriority:
			ink = low
		}
		if pad.Fill(p, ink); level > own || m.overdue(p) {
			pad.Frame(p, p, raised)
		}
		if level > 0 && level < urgentLevel {
			pad.Number(sketch.Centre(p), level, ink)
		}
	}
}

// levelsAt returns the level that the player gave to what is on a tile, and the level that it has.
func (m *Manager) levelsAt(p world.Point) (own, level int, ok bool) {
	found, ok := m.leadAt(p)
	switch o := found.order; {
	case o != nil && o.Suspended, ok && o == nil && m.books.Hauling[found.heap.Kind] == 0:
		return 0, 0, true
	case o != nil && o.Urgent:
		return urgentLevel, urgentLevel, true
	case o != nil:
		return o.Priority, o.level(), true
	case ok:
		own = m.books.Hauling[found.heap.Kind]
		return own, max(own, m.calledIn(p)), true
	}
	if pile := m.PileAt(p); pile != nil {
		return pile.Priority, pile.Priority, true
	}
	return 0, 0, false
}
