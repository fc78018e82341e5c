package regions

import (
	"fmt"
	"slices"

	"wheal/world"
)

// uncut marks a passable tile that is waiting for a region.
const uncut ID = -1

// Repair brings the graph up to date after the tiles of an area have changed. It cuts again only
// the regions whose moves differ, and if that splits an island, pays for the smaller side.
func (g *Graph) Repair(changed world.Rect) {
	g.orphans, g.fresh = g.orphans[:0], g.fresh[:0]
	for p := range changed.Affected().Clip(g.cells.Bounds()).Points() {
		moves, passable := g.set.At(p)
		c, going := g.cells.Ref(p), Usual
		if passable && g.set.Going != nil {
			going = g.set.Going(p)
		}
		if c.moves == moves && c.going == going && (c.region != 0) == passable {
			continue
		}
		if c.region > 0 {
			g.dissolve(c.region)
		}
		g.goings[c.going]--
		g.goings[going]++
		*c = cell{moves: moves, going: going}
		if passable {
			c.region = uncut
			g.orphans = append(g.orphans, p)
		}
	}
	for _, p := range g.orphans {
		if g.RegionAt(p) == uncut {
			g.fresh = append(g.fresh, g.cut(p))
		}
	}
	g.relabel()
}

func (g *Graph) dissolve(id ID) {
	r := &g.regions[id]
	for _, p := range r.tiles {
		g.cells.Ref(p).region = uncut
	}
	g.orphans = append(g.orphans, r.tiles...)
	g.setIsland(id, 0)
	*r = region{tiles: r.tiles[:0], gates: r.gates[:0]}
	g.unused = append(g.unused, id)
}

// cut makes a region of all that is joined to start within its square.
func (g *Graph) cut(start world.Point) ID {
	id := ID(len(g.regions))
	if last := len(g.unused) - 1; last >= 0 {
		id, g.unused = g.unused[last], g.unused[:last]
	} else {
		g.regions = append(g.regions, region{})
	}
	r := &g.regions[id]
	r.tiles = append(r.tiles, start)
	g.cells.Ref(start).region = id
	for i := 0; i < len(r.tiles); i++ {
		for to := range g.movesFrom(r.tiles[i]) {
			if c := g.cells.Ref(to); c.region == uncut && sameSquare(start, to) {
				c.region = id
				r.tiles = append(r.tiles, to)
			}
		}
	}
	slices.SortFunc(r.tiles, world.Point.Compare)
	for slot, p := range r.tiles {
		g.cells.Ref(p).slot = uint8(slot)
		for to := range g.movesFrom(p) {
			if !sameSquare(p, to) {
				r.gates = append(r.gates, uint8(slot))
				break
			}
		}
	}
	return id
}

// Verify builds the graph again from its move set, and reports the first difference.
func (g *Graph) Verify() error {
	bounds := g.cells.Bounds()
	rebuilt := New(bounds.Width(), bounds.Height(), g.set)
	ours, theirs := map[Island]Island{}, map[Island]Island{}
	for p := range bounds.Points() {
		have, want := g.cells.At(p), rebuilt.cells.At(p)
		if have.moves != want.moves || have.going != want.going || have.slot != want.slot || (have.region == 0) != (want.region == 0) {
			return fmt.Errorf("regions: the moves at %v are stale", p)
		}
		a, b := &g.regions[have.region], &rebuilt.regions[want.region]
		if have.slot == 0 && (!slices.Equal(a.tiles, b.tiles) || !slices.Equal(a.gates, b.gates)) {
			return fmt.Errorf("regions: the region at %v is stale", p)
		}
		if _, met := ours[b.island]; !met {
			ours[b.island] = a.island
		}
		if _, met := theirs[a.island]; !met {
			theirs[a.island] = b.island
		}
		if ours[b.island] != a.island || theirs[a.island] != b.island {
			return fmt.Errorf("regions: the island at %v is stale", p)
		}
	}
	return nil
}
