package regions

// A heap hands back keys, least first. Each ends in a place, so that no two tiles tie.
type heap []uint64

const costShift = 33

// keyOf sorts by cost, then by a rank below 512, and then in reading order.
func keyOf(cost int, rank int, at place) uint64 {
	return uint64(cost)<<costShift | uint64(rank)<<placeBits | uint64(at)
}

// within reports whether some key has a cost of at most that.
func (h heap) within(cost int) bool { return len(h) > 0 && int(h[0]>>costShift) <= cost }

func (h *heap) push(key uint64) {
	keys := append(*h, key)
	i := uint(len(keys) - 1)
	for ; i > 0 && keys[(i-1)/2] > key; i = (i - 1) / 2 {
		keys[i] = keys[(i-1)/2]
	}
	keys[i], *h = key, keys
}

func (h *heap) pop() (cost, rank int, at place) {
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
	return int(top >> costShift), int(top >> placeBits & 511), place(top & (1<<placeBits - 1))
}
