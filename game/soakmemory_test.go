package game_test

import (
	"fmt"
	"math"
	"runtime"
	"testing"
	"time"
)

// Scales look for a leak. A mine's graphs and path tables grow with it, so its earlier weight is no measure.
// It is weighed against a copy, which was loaded from its save and has played only long enough to fill its caches.
type scales struct {
	base    int // the heap before it was founded
	weights []weight
}

// A weight is in kilobytes.
type weight struct{ colony, copy int }

// liveHeap collects until no more is freed, since a search that has been dropped is ended only after a collection.
func liveHeap() int {
	const rounds = 2 // the second empties the pools
	for least := math.MaxInt; ; {
		for range rounds {
			runtime.GC()
			time.Sleep(10 * time.Millisecond)
		}
		var stats runtime.MemStats
		runtime.ReadMemStats(&stats)
		heap := int(stats.HeapAlloc >> 10)
		if heap >= least {
			return least
		}
		least = heap
	}
}

// weigh must be called while both are alive. It lets go of the copy.
func (s *scales) weigh(dropCopy func()) error {
	both := liveHeap()
	dropCopy()
	one := liveHeap()
	w := weight{colony: one - s.base, copy: both - one}
	s.weights = append(s.weights, w)
	if w.colony > 2*w.copy {
		return fmt.Errorf("the colony holds %d kB, and a copy of it only %d", w.colony, w.copy)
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
