package game_test

import (
	"cmp"
	"fmt"
	"runtime"
	"slices"
	"testing"
	"time"

	"wheal/game"
)

// Scales follow a colony's memory.
type scales struct {
	base    int // the heap before it was founded
	weights []weight
}

// A weight is in kilobytes. What is saved, which is the state, the log and the trail, has a right to grow.
type weight struct{ heap, saved int }

func liveHeap() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // the second empties the pools
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc >> 10)
}

func (s *scales) weigh(c *game.Colony) {
	heap := liveHeap() - s.base
	r := c.Record()
	s.weights = append(s.weights, weight{heap, (len(r.State) + len(r.Log) + len(r.Trail)) >> 10})
}

// check compares the last quarter of the game with the second, by which the caches have filled. It takes
// the least of each, since a search under way holds megabytes for a moment.
func (s *scales) check() error {
	lightest := func(quarter int) weight {
		n := len(s.weights)
		return slices.MinFunc(s.weights[n*(quarter-1)/4:n*quarter/4], func(a, b weight) int { return cmp.Compare(a.heap, b.heap) })
	}
	early, late := lightest(2), lightest(4)
	if most := early.heap*3/2 + 4*(late.saved-early.saved); late.heap > most {
		return fmt.Errorf("the heap has grown from %d kB to %d, past %d", early.heap, late.heap, most)
	}
	return nil
}

// awaitGoroutines gives the collector time to end the searches of a colony that has been dropped.
func awaitGoroutines(t *testing.T, most int) {
	for patience := 500; runtime.NumGoroutine() > most; patience-- {
		if patience == 0 {
			t.Fatalf("there were %d goroutines, and now there are %d", most, runtime.NumGoroutine())
		}
		runtime.GC()
		time.Sleep(10 * time.Millisecond)
	}
}
