package saves

import (
	"fmt"
	"path/filepath"
	"testing"
	"time"

	"wheal/game"
	"wheal/game/bench"
)

// BenchmarkBigMine saves and loads the big mine after a minute's play, and gives each as a number
// of that minute's ticks and as microseconds for each worker.
func BenchmarkBigMine(b *testing.B) {
	const ticks = 1800
	timed := func(do func()) float64 {
		began := time.Now()
		do()
		return time.Since(began).Seconds()
	}
	for _, workers := range []int{1000, 10_000} {
		b.Run(fmt.Sprint(workers), func(b *testing.B) {
			colony, err := game.New(bench.BigMine(workers))
			check(b, err)
			tick, path := timed(func() { runTo(colony, ticks) })/ticks, filepath.Join(b.TempDir(), "big.wheal")
			var saving, loading float64
			for b.Loop() {
				saving += timed(func() { check(b, Write(path, colony)) })
				loading += timed(func() {
					_, err := Open(path)
					check(b, err)
				})
			}
			for name, seconds := range map[string]float64{"save": saving / float64(b.N), "load": loading / float64(b.N)} {
				b.ReportMetric(seconds/tick, "ticks/"+name)
				b.ReportMetric(1e6*seconds/float64(workers), "µs/worker/"+name)
			}
		})
	}
}
