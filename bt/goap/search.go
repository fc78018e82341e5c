package goap

import "math/bits"

// A search is Dijkstra's algorithm over worlds. It is small enough to live on the stack, which lets agents
// plan on many goroutines at once, and to do without a heap or a hash table.
type search struct {
	visits   [MaxStates]visit
	count    int
	cutShort bool // a limit kept some world from being looked at
}

type visit struct {
	world  world
	cost   int32
	from   uint8 // the visit before
	step   uint8 // taken from there
	length uint8
	closed bool
}

// run returns the cheapest visit that meets the goal, or -1. Ties go to what was found first, and so to
// the earlier steps. Steps whose bit is set in barred are left out.
func (s *search) run(start world, goal pattern, steps []step, barred uint32) int {
	s.visits[0], s.count = visit{world: start}, 1
	for at := 0; at >= 0; at = s.cheapestOpen() {
		here := &s.visits[at]
		if here.world.meets(goal) {
			return at
		}
		here.closed = true
		for i, step := range steps {
			if barred&(1<<i) == 0 && here.world.meets(step.needs) {
				s.offer(visit{
					world: here.world.after(step.effects), cost: here.cost + step.cost,
					from: uint8(at), step: uint8(i), length: here.length + 1,
				})
			}
		}
	}
	return -1
}

func (s *search) cheapestOpen() int {
	best := -1
	for i, v := range s.visits[:s.count] {
		if !v.closed && (best < 0 || v.cost < s.visits[best].cost) {
			best = i
		}
	}
	return best
}

func (s *search) offer(v visit) {
	at := 0
	for at < s.count && s.visits[at].world != v.world {
		at++
	}
	switch {
	case at < s.count && s.visits[at].cost <= v.cost:
	case at == MaxStates || v.length > MaxPlanLength:
		s.cutShort = true
	default:
		s.visits[at], s.count = v, max(s.count, at+1)
	}
}

// blame explains a search that ran out of worlds. It takes a wanted value that no world had, and follows the
// needs of the steps that would give it back to the first cause. It fails if each value was had, but never all at once.
func (s *search) blame(goal pattern, steps []step, barred uint32) (fact int, value, ok bool) {
	var seen pattern
	for _, v := range s.visits[:s.count] {
		seen.yes, seen.no = seen.yes|v.world, seen.no|^v.world
	}
	for wanted := goal; ; {
		yes, no := wanted.yes&^seen.yes, wanted.no&^seen.no
		if yes|no == 0 {
			return fact, value, ok
		}
		fact = bits.TrailingZeros64(uint64(yes | no))
		lacking := pattern{yes & (1 << fact), no & (1 << fact)}
		value, ok = lacking.yes != 0, true
		seen.yes, seen.no = seen.yes|lacking.yes, seen.no|lacking.no // or needs that form a ring would loop
		wanted = needsOfFirstGiving(lacking, steps, barred)
	}
}

func needsOfFirstGiving(wanted pattern, steps []step, barred uint32) pattern {
	for i, step := range steps {
		if barred&(1<<i) == 0 && step.effects.yes&wanted.yes|step.effects.no&wanted.no != 0 {
			return step.needs
		}
	}
	return pattern{}
}
