package regions

import "wheal/world"

// blockSide is the most tiles that a district spans across or down.
const blockSide = 4 * Side

func sameBlock(a, b world.Point) bool { return (a.X^b.X)|(a.Y^b.Y) < blockSide }

func (g *Graph) dissolveDistrict(id ID) {
	members := g.districts.pieces[id].members
	for _, region := range members {
		g.regions.within[region] = 0
	}
	g.looseRegions = append(g.looseRegions, members...)
	g.setIsland(id, 0)
	g.districts.remove(id)
}

// cutDistrict makes a district of all that is joined to a region within its block.
func (g *Graph) cutDistrict(start ID) ID {
	id, regions := g.districts.add(), &g.regions
	d, inside := &g.districts.pieces[id], regions.pieces[start].tiles[0]
	d.members = append(d.members, start)
	regions.within[start] = id
	for i := 0; i < len(d.members); i++ {
		for _, next := range regions.links[d.members[i]] {
			switch other := regions.within[next]; {
			case other == 0 && sameBlock(inside, regions.pieces[next].tiles[0]):
				regions.within[next] = id
				d.members = append(d.members, next)
			case other != 0 && other != id:
				g.districts.link(id, other)
			}
		}
	}
	return id
}
