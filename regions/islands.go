package regions

// islands keeps the labels of the connected parts of the region graph.
type islands struct {
	sizes  []int // in regions, by label
	unused []Island

	// Scratch memory for relabel.
	fronts     []front
	owners     []int32 // by region: one more than the front that reached it
	neighbours []ID
}

// A front is a flood from one fresh region. Fronts that meet become one.
type front struct {
	edge, behind []ID
	joined       int // the front that speaks for this one
}

func (g *Graph) newIsland() Island {
	is := &g.islands
	if last := len(is.unused) - 1; last >= 0 {
		label := is.unused[last]
		is.unused = is.unused[:last]
		return label
	}
	if len(is.sizes) == 0 {
		is.sizes = append(is.sizes, 0)
	}
	is.sizes = append(is.sizes, 0)
	return Island(len(is.sizes) - 1)
}

func (g *Graph) setIsland(id ID, label Island) {
	is, old := &g.islands, g.regions[id].island
	if label != 0 {
		is.sizes[label]++
	}
	if old != 0 {
		if is.sizes[old]--; is.sizes[old] == 0 {
			is.unused = append(is.unused, old)
		}
	}
	g.regions[id].island = label
}

// relabel mends the islands around the fresh regions. Every piece of a split island holds a fresh
// region, so it floods from all of them in step. A flood that runs dry is a whole island. The last
// one left need not be finished: it keeps its old label.
func (g *Graph) relabel() {
	is := &g.islands
	is.owners = append(is.owners, make([]int32, len(g.regions)-len(is.owners))...)
	is.fronts = append(is.fronts, make([]front, max(len(g.fresh)-len(is.fronts), 0))...)
	running := make([]int, len(g.fresh))
	for i, id := range g.fresh {
		is.fronts[i] = front{edge: append(is.fronts[i].edge[:0], id), behind: is.fronts[i].behind[:0], joined: i}
		is.owners[id], running[i] = int32(i+1), i
	}
	for len(running) > 1 {
		still := running[:0]
		for _, i := range running {
			if is.fronts[i].joined == i && g.advance(i) {
				still = append(still, i)
			}
		}
		running = still
	}
	g.joinUnlabelled()
	for _, f := range is.fronts[:len(g.fresh)] {
		for _, reached := range [][]ID{f.edge, f.behind} {
			for _, id := range reached {
				is.owners[id] = 0
			}
		}
	}
}

// advance moves a front on by one region, and reports whether it has farther to go.
func (g *Graph) advance(i int) bool {
	is, f := &g.islands, &g.islands.fronts[i]
	id := f.edge[0]
	f.edge, f.behind = f.edge[1:], append(f.behind, id)
	is.neighbours = g.appendNeighbours(is.neighbours[:0], id)
	for _, next := range is.neighbours {
		if is.owners[next] == 0 {
			is.owners[next] = int32(i + 1)
			f.edge = append(f.edge, next)
		} else if other := is.speaker(int(is.owners[next] - 1)); other != i {
			met := &is.fronts[other]
			f.edge, f.behind = pool(f.edge, met.edge), pool(f.behind, met.behind)
			*met = front{joined: i}
		}
	}
	if len(f.edge) > 0 {
		return true
	}
	label := g.newIsland()
	for _, id := range f.behind {
		g.setIsland(id, label)
	}
	return false
}

// pool joins two lists at the cost of the shorter.
func pool(a, b []ID) []ID {
	if len(a) < len(b) {
		a, b = b, a
	}
	return append(a, b...)
}

func (is *islands) speaker(i int) int {
	for is.fronts[i].joined != i {
		is.fronts[i].joined = is.fronts[is.fronts[i].joined].joined
		i = is.fronts[i].joined
	}
	return i
}

// joinUnlabelled makes one island of the fresh regions that no flood finished and of all the
// islands that they touch. The largest of those keeps its label.
func (g *Graph) joinUnlabelled() {
	is := &g.islands
	var edge []ID
	var label Island
	for _, id := range g.fresh {
		if g.regions[id].island != 0 {
			continue
		}
		edge = append(edge, id)
		is.neighbours = g.appendNeighbours(is.neighbours[:0], id)
		for _, next := range is.neighbours {
			if old := g.regions[next].island; old != 0 && (label == 0 || is.sizes[old] > is.sizes[label]) {
				label = old
			}
		}
	}
	if label == 0 && len(edge) > 0 {
		label = g.newIsland()
	}
	for len(edge) > 0 {
		id := edge[len(edge)-1]
		edge = edge[:len(edge)-1]
		if g.regions[id].island != label {
			g.setIsland(id, label)
			edge = g.appendNeighbours(edge, id)
		}
	}
}
