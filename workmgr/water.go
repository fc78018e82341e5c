package workmgr

import (
	"iter"
	"wheal/workmgr/internal/drainage"

	"wheal/workmgr/internal/flooding"
	"wheal/workmgr/internal/kinds"
	"wheal/world"
	"wheal/world/water"
)

// Fog is what the manager needs in order to stop short of hidden water, and to bore for it.
type Fog = flooding.Fog

// EnableWater has the manager keep miners out of a colony's water. The layer hears of each change to the map from then on.
func (m *Manager) EnableWater(layer *water.Layer, fog Fog) {
	m.flooding.Enable(layer, fog)
	m.access.SetDrainage(&drainage.Planner{Terrain: m.terrain, Book: m.book, Roster: m.roster, Stock: m.stock, Flooding: m.flooding, Engine: m.engine})
}

// Bore has miners bore ahead before they dig, at those orders of an area that are in sweating rock.
func (m *Manager) Bore(area world.Rect) { m.flooding.Bore(area) }

// WouldBore reports whether Bore would change a tile's order.
func (r *Reader) WouldBore(p world.Point) bool { return r.flooding.WouldBore(p) }

// HeldByWater yields the orders that are held back because they would let water go, in reading order.
func (r *Reader) HeldByWater() iter.Seq[*Order] { return r.flooding.Held() }

// StopsShort reports whether an order is held back because hidden water lies behind its tile.
func (r *Reader) StopsShort(o *Order) bool { return o.WouldFlood() && o.Ruling.Finding == kinds.Sweats }

// AwaitsDrainage reports whether an order would flood the mine, and the adit, dam or pump that will free it is on order.
func (r *Reader) AwaitsDrainage(o *Order) bool { return o.WouldFlood() && o.Ruling.Relief != nil }

// Pumps returns every pump, lowest first, for reading.
func (r *Reader) Pumps() []water.Pump { return r.flooding.Layer().Pumps() }

// OpenSprings returns the springs that have been seen and are not walled up, in reading order.
func (r *Reader) OpenSprings() []water.Spring { return r.flooding.OpenSprings() }

// Flooding returns the tiles that would be deep and are not now, if some drafts and all the open orders were done.
// It is empty unless the drafts have to do with that. It costs by the orders, and by the open ground that joins the water.
func (r *Reader) Flooding(drafts []Draft) []world.Point { return r.flooding.Flooded(drafts) }

// Closing counts the tiles that miners are leaving, or are kept off, because water is coming.
func (r *Reader) Closing() int { return r.flooding.Closing() }

// MustRetreat reports whether a worker is on such a tile. Workers may ask side by side.
func (r *Reader) MustRetreat(w *Worker) bool { return r.flooding.MustRetreat(w) }

// SendFromWater ends a worker's job, and asks him to give way to ground that water is not closing, if he can get to any.
// If he is beside a hole that water is coming from, it also returns the way that he should take.
func (m *Manager) SendFromWater(w *Worker) (way []world.Point, found bool) {
	if hole, isBeside := m.flooding.HoleBeside(w.At); isBeside {
		return m.guide.SendFromHole(w, hole, m.flooding.RehearseHole(hole))
	}
	return nil, m.guide.SendFromWater(w)
}
