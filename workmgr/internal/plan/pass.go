package plan

import (
	"wheal/world"
	"wheal/world/content"
)

// A pass takes steps greedily, forward from the map as it is or backward from the finished one.
// The test is the same both ways: some tile within reach must be home before and after.
type pass struct {
	*solver
	backward bool
	careful  bool    // put off a step that takes another's last stance
	keys     []int64 // by step: the least goes first

	progress []progress
	awake    world.Queue[int]
	putOff   []int
	stock    content.ByItem[int]
	taken    []int
}

type progress uint8

const (
	asleep progress = iota // until a tile within its reach comes home
	awake
	putOff
	taken
	leftOut
)

func (s *solver) newPass(backward, careful bool, keys []int64) *pass {
	p := &pass{solver: s, backward: backward, careful: careful, keys: keys, progress: make([]progress, len(s.steps))}
	if backward {
		s.board.copyOf(s.finished)
		p.stock = s.stockAfter
	} else {
		s.board.copyOf(s.unstarted)
		p.stock = s.stockBefore
	}
	for i := range s.steps {
		if s.unreachable[i] {
			p.progress[i] = leftOut
		}
		p.wake(i)
	}
	s.meter.spend(len(s.steps))
	return p
}

func (p *pass) wake(i int) {
	if p.progress[i] == asleep || p.progress[i] == putOff {
		p.progress[i] = awake
		p.awake.Push(p.keys[i], i)
	}
}

// due returns the step that this pass must take next on a cell, or none.
func (p *pass) due(cell int) int {
	first := int(p.stepAt[cell]) - 1
	if first == none {
		return none
	}
	second := p.steps[first].other
	if p.backward {
		first, second = second, first
	}
	switch {
	case first != none && p.progress[first] < taken:
		return first
	case second != none && p.progress[second] < taken:
		return second
	}
	return none
}

// effect returns the shape that a step leaves in this pass, and whether it adds its materials (1) or takes them (-1).
func (p *pass) effect(i int) (shape world.Shape, sign int) {
	s := &p.steps[i]
	if p.backward {
		return s.from, -s.sign()
	}
	return s.to, s.sign()
}

// run takes steps until none is possible. The first harmless one by key goes next or, where there
// is none, the one that does least harm.
func (p *pass) run() {
	for !p.outOfEffort() {
		for _, i := range p.putOff {
			p.wake(i)
		}
		p.putOff = p.putOff[:0]
		before, mildest, leastHarm := len(p.taken), none, 0
		for p.awake.Len() > 0 {
			_, i := p.awake.Pop()
			harm, possible := p.try(i)
			milder := mildest == none || harm < leastHarm
			if possible && harm > 0 && milder {
				mildest, leastHarm = i, harm
			}
		}
		if len(p.taken) == before {
			if mildest == none {
				return
			}
			p.force(mildest)
		}
	}
}

// try takes a step if it is possible and harmless.
func (p *pass) try(i int) (harm int, possible bool) {
	s := &p.steps[i]
	p.meter.spend(1)
	if p.progress[i] != awake {
		return 0, false
	}
	before := p.board.stances(s.cell)
	p.progress[i] = asleep
	if before == 0 || p.due(s.cell) != i {
		return 0, false
	}
	shape, sign := p.effect(i)
	p.board.change(s.cell, shape)
	possible = before&p.board.stances(s.cell) != 0
	if possible && p.careful {
		harm = p.putOutOfReach(s.cell)
		if !p.affords(s.materials, sign) {
			harm++
		}
	}
	if possible && harm == 0 {
		p.keep(i)
		return 0, true
	}
	p.board.revert()
	p.progress[i] = putOff
	p.putOff = append(p.putOff, i)
	return harm, possible
}

// putOutOfReach counts the other tiles with work due that the last change left without a stance.
func (p *pass) putOutOfReach(except int) (count int) {
	b := p.board
	b.generation++
	b.stamps[except] = b.generation
	for _, lost := range b.lost {
		for _, middle := range &b.columns[lost] {
			for cell := int(middle) - 1; cell <= int(middle)+1; cell++ {
				if b.stamps[cell] == b.generation {
					continue
				}
				b.stamps[cell] = b.generation
				if p.due(cell) != none && b.stances(cell) == 0 {
					count++
				}
			}
		}
	}
	p.meter.spend(len(b.lost))
	return count
}

// force takes a step whatever comes of it.
func (p *pass) force(i int) {
	shape, _ := p.effect(i)
	p.board.change(p.steps[i].cell, shape)
	p.keep(i)
}

func (p *pass) keep(i int) {
	_, sign := p.effect(i)
	for _, material := range p.steps[i].materials {
		*p.stock.Ref(material.Kind) += sign * material.Count
	}
	p.progress[i] = taken
	p.taken = append(p.taken, i)
	around := p.board.affected(p.steps[i].cell)
	for _, cells := range [][]int{p.board.gained, around[:]} {
		for _, cell := range cells {
			if p.board.cells[cell].home {
				p.wakeWithinReach(cell)
			}
		}
	}
	p.meter.spend(len(around) + len(p.board.gained))
}

func (p *pass) wakeWithinReach(cell int) {
	for _, middle := range &p.board.columns[cell] {
		for near := int(middle) - 1; near <= int(middle)+1; near++ {
			if i := p.due(near); i != none {
				p.wake(i)
			}
		}
	}
}

// resume runs on after a forced step, unless that woke nothing that could be taken.
func (p *pass) resume() {
	before := len(p.taken)
	for p.awake.Len() > 0 {
		_, i := p.awake.Pop()
		p.try(i)
	}
	if len(p.taken) > before || len(p.board.gained) > 0 {
		p.run()
	}
}

func (p *pass) affords(materials content.Loads, sign int) bool {
	for _, material := range materials {
		if p.stock.Of(material.Kind)+sign*material.Count < 0 {
			return false
		}
	}
	return true
}
