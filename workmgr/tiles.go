package workmgr

import (
	"slices"

	"wheal/world"
)

// SetTiles changes the tiles of an area at once, except the depot's and those with a worker on
// them. They give nothing, and the jobs on them fail.
func (m *Manager) SetTiles(area world.Rect, tile world.Tile) {
	for p := range area.Points() {
		if p == m.tiles.Depot() || m.standing.At(p) > 0 || m.tiles.At(p) == tile {
			continue
		}
		if o := m.orders.At(p); o != nil {
			m.recall(o, world.Failed)
			m.loosen(p, world.OnSite)
		}
		m.setTile(p, tile)
	}
	m.repair(area)
	m.unsettle(area)
}

// setTile changes a tile that nobody is working on. A repair must follow.
func (m *Manager) setTile(p world.Point, tile world.Tile) {
	m.tiles.Set(p, tile)
	if o := m.orders.At(p); o != nil && !o.Do.AppliesTo(tile) {
		m.withdraw(p, world.Quit)
	}
}

// repair brings the regions, the stockpiles and the goods into line with the tiles of an area.
func (m *Manager) repair(area world.Rect) {
	m.graph.Repair(area)
	withAbove := world.Rect{Min: area.Min.Above(), Max: area.Max}
	m.removePiles(withAbove, func(pile *Pile) bool { return !m.FitForPile(pile.At) })
	for _, heap := range slices.Collect(m.goods.In(withAbove)) {
		if m.tiles.At(heap.At).Solid() {
			m.shift(heap, m.openTileNear(heap.At))
		} else {
			m.checkFloor(heap.At)
		}
	}
	m.stir()
}
