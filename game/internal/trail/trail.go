// Package trail is what a colony leaves behind it so that a replay can tell where it first goes
// another way: three bytes for each tick, and now and then a sum of every part of the state.
package trail

import "slices"

// A Part is a share of the state that has a running digest of its own.
type Part int

// The parts.
const (
	Map Part = iota
	Work
	Goods
	Miners
	Creatures
	Books
	Script
	Foreman
	parts
)

var partNames = [parts]string{"the map", "the orders and jobs", "the goods", "the miners", "the creatures", "the books", "the script", "the foreman"}

// Digests sum up all that each part has been, so two that have once differed go on differing.
type Digests [parts]uint64

// Add works values into the digest of a part.
func (d *Digests) Add(p Part, values ...int) {
	sum := d[p]
	for _, v := range values {
		sum = mix(sum, uint64(v))
	}
	d[p] = sum
}

func mix(sum, value uint64) uint64 {
	sum = (sum + value + 1) * 0x9e3779b97f4a7c15
	return sum ^ sum>>29
}

func fingerprint(digests ...uint64) uint16 {
	var sum uint64
	for _, d := range digests {
		sum = mix(sum, d)
	}
	return uint16(mix(sum, 0) >> 48)
}

// The first exactTicks ticks each have an entry, and after that one in sparseTicks does.
const (
	exactTicks  = 1 << 20
	sparseTicks = 1 << 10
	entrySize   = 3
)

// A Trail only grows, so a copy of it may be read while the original is added to.
type Trail struct {
	First   int // the tick after which it begins
	Running Digests
	// An entry is two bytes of all the digests together, which find the tick, and a byte of one of them
	// in turn, which finds the part.
	Entries     []byte
	Checkpoints []Checkpoint // by tick
}

// count returns how many entries there are once a tick has been reached.
func (t *Trail) count(tick int) int {
	age := max(tick-t.First, 0)
	return min(age, exactTicks) + max(age-exactTicks, 0)/sparseTicks
}

// Seal ends a tick. It allocates only to double its room.
func (t *Trail) Seal(tick int) {
	const leastRoom = 1 << 13
	n := len(t.Entries) / entrySize
	if t.count(tick) == n {
		return
	}
	if cap(t.Entries)-len(t.Entries) < entrySize {
		t.Entries = slices.Grow(t.Entries, max(len(t.Entries), leastRoom))
	}
	all, one := fingerprint(t.Running[:]...), fingerprint(t.Running[n%int(parts)])
	t.Entries = append(t.Entries, byte(all>>8), byte(all), byte(one))
}

// Until returns the trail as it was at an earlier tick, when it had the given digests. The result
// may be added to.
func (t *Trail) Until(tick int, running Digests) Trail {
	checked := 0
	for checked < len(t.Checkpoints) && t.Checkpoints[checked].Tick <= tick {
		checked++
	}
	return Trail{t.First, running, slices.Clip(t.Entries[:t.count(tick)*entrySize]), slices.Clip(t.Checkpoints[:checked])}
}
