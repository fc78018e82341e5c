package bt_test

import (
	"testing"

	"wheal/bt"
)

// alternate runs its two children by turns, for ever, and counts how many have ended.
func alternate(r *bt.Registry[*puppet], name string, first, second bt.Node) bt.Node {
	return bt.Directed(r, name, bt.Director[*puppet, uint32]{
		Direct: func(_ *puppet, ended *uint32, _ int, status bt.Status) bt.Direction {
			if status == bt.Succeeded || status == bt.Failed {
				*ended++
			}
			return bt.Direction{Status: bt.Running, Child: int(*ended % 2)}
		},
	}, first, second)
}

func TestADirectorCannotSpinAndHearsEachEndingOnce(t *testing.T) {
	r := newRegistry()
	p := puppetOf(t, r, alternate(r, "turns", bt.Do("yes"), bt.Do("no")), nil)
	p.run(t, 3, bt.Running, "yes, yes, yes")
	ended, status := bt.DirectorState[uint32](p.mind, "turns")
	equal(t, "endings", ended, 6)
	equal(t, "status", status, bt.Running)
	_, status = bt.DirectorState[int32](p.mind, "turns")
	equal(t, "status by the wrong type", status, bt.Idle)
}

func TestDirectingAChildThatDoesNotExistFails(t *testing.T) {
	r := newRegistry()
	puppetOf(t, r, bt.Directed(r, "lost", bt.Director[*puppet, struct{}]{
		Direct: func(_ *puppet, _ *struct{}, child int, _ bt.Status) bt.Direction {
			return bt.Direction{Status: bt.Running, Child: child + 1}
		},
	}, bt.Do("dig")), nil).run(t, 2, bt.Failed, "start dig, abort dig")
}
