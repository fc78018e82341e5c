package workmgr

import (
	"slices"

	"wheal/regions"
	"wheal/world"
)

func (m *Manager) goingAt(p world.Point) regions.Going {
	switch {
	case m.KeptOut(p):
		return regions.Shunned
	case m.driven.At(p):
		return regions.Swift
	}
	return regions.Usual
}

// Driven reports whether a tile is a rod of a working man engine, or the engine house that drives one.
func (m *Manager) Driven(p world.Point) bool {
	reach := p.Reach()
	return m.driven.At(p) || m.tiles.At(p).Structure == world.EngineHouse && slices.ContainsFunc(reach[:], m.driven.At)
}

func (m *Manager) isRod(p world.Point) bool { return m.tiles.At(p).Structure == world.Rod }

// rodColumn returns the unbroken column of rods through a tile, and whether an engine house reaches it.
func (m *Manager) rodColumn(p world.Point) (column world.Rect, driven bool) {
	for column = world.Only(p); m.isRod(column.Min.Above()); {
		column.Min.Y--
	}
	for m.isRod(column.Max.Below()) {
		column.Max.Y++
	}
	for q := range column.Grow(1).Points() {
		driven = driven || m.tiles.At(q).Structure == world.EngineHouse
	}
	return column, driven
}

// gearUp works out again which rods are driven, around an area whose tiles have changed.
func (m *Manager) gearUp(changed world.Rect) {
	area := changed.Grow(1).Clip(m.tiles.Bounds())
	for p := range area.Points() {
		column, driven := world.Only(p), false
		if m.isRod(p) && p.Y > area.Min.Y && m.isRod(p.Above()) {
			continue
		} else if m.isRod(p) {
			column, driven = m.rodColumn(p)
		}
		differs := false
		for q := range column.Points() {
			if m.driven.At(q) != driven {
				*m.driven.Ref(q), differs = driven, true
			}
		}
		if differs {
			m.graph.Repair(column)
		}
	}
}
