// Package gang shares numbered pieces of work among threads.
package gang

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"
)

// A Gang runs one task at a time, and allocates nothing after its first. The zero Gang is ready.
type Gang struct {
	task        func(hand, piece int)
	pieces      int
	taken, came atomic.Int64
	helpers     sync.WaitGroup
	help        func()
	fault       atomic.Pointer[error]
}

// Hands returns how many threads are worth using on some pieces.
func Hands(pieces int) int { return min(runtime.GOMAXPROCS(0), pieces) }

// Do calls task once for each piece, and returns when all are done. Calls with the same hand, which
// is less than hands, never overlap, so a hand may own scratch memory; which hand gets which piece
// must not matter. A panic in any is raised again in the caller.
func (g *Gang) Do(hands, pieces int, task func(hand, piece int)) {
	if g.help == nil {
		g.help = g.lendHand
	}
	g.task, g.pieces = task, pieces
	g.taken.Store(0)
	g.came.Store(0)
	for range hands - 1 {
		g.helpers.Add(1)
		go g.help()
	}
	defer g.gather()
	g.work(0)
}

func (g *Gang) work(hand int) {
	for piece := int(g.taken.Add(1)) - 1; piece < g.pieces; piece = int(g.taken.Add(1)) - 1 {
		g.task(hand, piece)
	}
}

func (g *Gang) lendHand() {
	defer g.helpers.Done()
	defer func() {
		if cause := recover(); cause != nil {
			g.fault.Store(new(fmt.Errorf("%v\n%s", cause, debug.Stack())))
		}
	}()
	g.work(int(g.came.Add(1)))
}

func (g *Gang) gather() {
	g.helpers.Wait()
	if fault := g.fault.Swap(nil); fault != nil {
		panic(*fault)
	}
}
