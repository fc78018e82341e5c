package regions

import (
	"math/bits"

	"wheal/world"
)

// uncut marks a passable tile that is waiting for a region.
const uncut ID = -1

func sameSquare(a, b world.Point) bool { return (a.X^b.X)|(a.Y^b.Y) < Side }

// squareOf returns the first tile of the square that holds p.
func squareOf(p world.Point) world.Point { return world.Pt(p.X&^(Side-1), p.Y&^(Side-1)) }

// dissolveRegionAt leaves the tiles of p's region, if it has one, waiting to be cut again.
func (g *Graph) dissolveRegionAt(p world.Point) {
	id := g.RegionAt(p)
	if id <= 0 {
		return
	}
	tiles := g.regions.pieces[id].tiles
	for _, p := range tiles {
		g.cells.Ref(p).region = uncut
	}
	g.looseTiles = append(g.looseTiles, tiles...)
	if district := g.regions.within[id]; district != 0 {
		g.dissolveDistrict(district)
	}
	g.regions.remove(id)
}

// cutRegion makes a region of all that is joined to start within its square.
func (g *Graph) cutRegion(start world.Point) ID {
	id := g.regions.add()
	r := &g.regions.pieces[id]
	r.tiles = append(r.tiles, start)
	g.cells.Ref(start).region = id
	var rows [Side]uint16
	for i := 0; i < len(r.tiles); i++ {
		p := r.tiles[i]
		rows[p.Y%Side] |= 1 << (p.X % Side)
		for moves := g.cells.Ref(p).moves; moves != 0; moves &= moves - 1 {
			_, to := firstMove(p, moves)
			switch c := g.cells.Ref(to); {
			case c.region == uncut && sameSquare(p, to):
				c.region = id
				r.tiles = append(r.tiles, to)
			case c.region > 0 && c.region != id:
				g.regions.link(id, c.region)
			}
		}
	}
	slot, corner := 0, squareOf(start)
	for y, row := range rows {
		for ; row != 0; row &= row - 1 {
			r.tiles[slot] = corner.Add(world.Pt(bits.TrailingZeros16(row), y))
			g.cells.Ref(r.tiles[slot]).slot = uint8(slot)
			slot++
		}
	}
	return id
}
