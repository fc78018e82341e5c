package workmgr

import (
	"iter"

	"wheal/world"
)

// PilesIn yields the tiles of stockpiles in an area, in reading order. It searches once for each row.
func (m *Manager) PilesIn(area world.Rect) iter.Seq[*Pile] {
	return func(yield func(*Pile) bool) {
		for y := area.Min.Y; y <= area.Max.Y; y++ {
			for i, _ := m.pileIndex(world.Pt(area.Min.X, y)); i < len(m.piles) && m.piles[i].At.Y == y && m.piles[i].At.X <= area.Max.X; i++ {
				if !yield(m.piles[i]) {
					return
				}
			}
		}
	}
}
