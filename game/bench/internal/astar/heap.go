package astar

import "wheal/world"

type heap []uint64

// keyOf sorts by the whole estimate, and then puts first the tile that has least left to go.
func keyOf(estimate, rest int, p world.Point) uint64 {
	return uint64(estimate)<<33 | uint64(min(rest>>7, 511))<<24 | uint64(p.Y*world.MaxSide+p.X)
}

func (h *heap) push(key uint64) {
	keys := append(*h, key)
	i := uint(len(keys) - 1)
	for ; i > 0 && keys[(i-1)/2] > key; i = (i - 1) / 2 {
		keys[i] = keys[(i-1)/2]
	}
	keys[i], *h = key, keys
}

func (h *heap) pop() world.Point {
	keys := *h
	top, end := keys[0], len(keys)-1
	moved, i := keys[end], 0
	for child := 1; child < end; child = 2*i + 1 {
		var second int
		if keys[child+1] < keys[child] {
			second = 1
		}
		if child += second; moved <= keys[child] {
			break
		}
		keys[i], i = keys[child], child
	}
	keys[i], *h = moved, keys[:end]
	return world.Pt(int(top%world.MaxSide), int(top/world.MaxSide%world.MaxSide))
}
