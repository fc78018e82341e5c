package plan

import (
	"cmp"
	"slices"

	"wheal/world"
)

// How hard a plan is looked for. The first attempts are always made, and later ones while effort lasts.
const (
	firstAttempts = 2
	mostAttempts  = 400
	retryEffort   = 4_000_000
)

// Solve starts the search for an order that finishes a problem, or as much of it as can be finished.
func Solve(p Problem) *Task {
	return start(func(m *meter) Result {
		s := newSolver(&p, newBoard(&p, m), p.Orders)
		s.solve(mostAttempts)
		return s.result()
	})
}

type solver struct {
	problem *Problem
	orders  []Order
	meter   *meter
	steps   []step
	stepAt  []int32 // by cell: one more than its first step

	unstarted, finished, board *board
	stockBefore, stockAfter    [world.ItemKinds]int

	hopeless []bool // by step: out of reach in whatever order the others are taken
	hopeful  int
	depth    []int // by step: how far from the anchors it lies
	blame    []int // by step: how often a pass got stuck on it
	best     []int
}

func newSolver(p *Problem, unstarted *board, orders []Order) *solver {
	s := &solver{problem: p, orders: orders, meter: unstarted.meter, steps: p.steps(orders), unstarted: unstarted}
	s.stepAt, s.blame = make([]int32, len(p.Tiles)), make([]int, len(s.steps))
	for i, step := range slices.Backward(s.steps) {
		s.stepAt[step.cell] = int32(i + 1)
	}
	s.board, s.finished = unstarted.clone(), unstarted.clone()
	s.explore()
	for _, load := range p.Stock {
		s.stockBefore[load.Kind] += load.Count
	}
	s.stockAfter = s.stockBefore
	for i, step := range s.steps {
		if s.hopeless[i] {
			continue
		}
		s.hopeful++
		s.finished.reshape(step.cell, step.to)
		s.stockAfter[step.material.Kind] += step.gain()
		s.meter.spend(8)
	}
	s.finished.findHome()
	// Material that is short in any order is taken to arrive, so that it does not spoil the order.
	for kind, left := range s.stockAfter {
		s.stockBefore[kind] -= min(left, 0)
		s.stockAfter[kind] -= min(left, 0)
	}
	return s
}

// explore floods from the anchors as if every step kept what was good of a tile and added the rest.
// What is out of reach even so is hopeless.
func (s *solver) explore() {
	b := s.board
	s.hopeless, s.depth = slices.Repeat([]bool{true}, len(s.steps)), make([]int, len(s.steps))
	distance := make([]int32, len(b.squares))
	var queue []int
	for _, at := range s.problem.Anchors {
		distance[s.problem.cell(at)] = 1
		queue = append(queue, s.problem.cell(at))
	}
	for ; len(queue) > 0; queue = queue[1:] {
		cell := queue[0]
		for _, offset := range b.reach {
			first := int(s.stepAt[cell+offset]) - 1
			for i := first; i != none && s.hopeless[i]; i = s.steps[i].other {
				s.hopeless[i], s.depth[i] = false, int(distance[cell])
				b.reshape(cell+offset, b.squares[cell+offset].shape|s.steps[i].to)
				for _, near := range b.affected(cell + offset) {
					if distance[near] != 0 && i == first {
						queue = append(queue, near)
					}
				}
				s.meter.spend(12)
			}
		}
		for d, offset := range b.offsets {
			if next := cell + offset; b.squares[cell].moves&(1<<d) != 0 && b.squares[next].stands && distance[next] == 0 {
				distance[next] = distance[cell] + 1
				queue = append(queue, next)
			}
		}
		s.meter.spend(1)
	}
}

// solve keeps the longest plan of several attempts, and stops at one that leaves nothing hopeful undone.
func (s *solver) solve(attempts int) {
	retriesFrom, patience := 0, retryEffort
	if len(s.problem.Hint) > 0 {
		patience /= 8 // most of it has been searched before, and the work there is waiting
	}
	for attempt := 0; attempt < attempts && len(s.best) < s.hopeful; attempt++ {
		if attempt == firstAttempts {
			retriesFrom = s.meter.spent
		}
		if attempt > firstAttempts && s.meter.spent-retriesFrom > patience {
			return
		}
		var found []int
		if attempt%3 == 1 {
			found = s.forward(true, s.keys(attempt, false))
		} else {
			found = s.backward(s.keys(attempt, true))
		}
		if s.consider(found); attempt == 0 && len(s.problem.Hint) > 0 && len(s.best) < s.hopeful {
			s.consider(s.forward(false, s.hinted()))
		}
	}
}

func (s *solver) consider(found []int) {
	if len(found) > len(s.best) {
		s.best = found
	}
}

func (s *solver) forward(careful bool, keys []int64) []int {
	p := s.newPass(false, careful, keys)
	p.run()
	return p.taken
}

// backward undoes the finished map. Where it sticks it undoes a step by force and goes on. The
// order is then no proof, but a good guide for a forward pass, with the forced steps last.
func (s *solver) backward(keys []int64) []int {
	p := s.newPass(true, true, keys)
	if p.run(); len(p.taken) == s.hopeful {
		slices.Reverse(p.taken)
		return p.taken
	}
	var stuck []int
	for i, progress := range p.progress {
		if progress < taken {
			stuck = append(stuck, i)
			s.blame[i]++
		}
	}
	slices.SortFunc(stuck, func(a, b int) int { return cmp.Compare(keys[a], keys[b]) })
	guide := make([]int64, len(s.steps))
	for _, i := range stuck {
		for p.progress[i] != taken {
			next := p.due(s.steps[i].cell)
			guide[next] = int64(len(s.steps))
			p.force(next)
			p.resume()
		}
	}
	for turn, i := range p.taken {
		guide[i] -= int64(turn)
	}
	return s.forward(false, guide)
}

// done returns, by step, whether the best plan takes it.
func (s *solver) done() []bool {
	done := make([]bool, len(s.steps))
	for _, i := range s.best {
		done[i] = true
	}
	return done
}

func (s *solver) result() (r Result) {
	for _, i := range s.best {
		r.Steps = append(r.Steps, s.steps[i].Step)
	}
	done := s.done()
	for _, o := range s.orders {
		last := int(s.stepAt[s.problem.cell(o.At)]) - 1
		if last != none {
			last = max(last, s.steps[last].other)
		}
		if last == none || !done[last] {
			r.Stuck = append(r.Stuck, o)
		}
	}
	return r
}
