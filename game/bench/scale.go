package bench

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"wheal/game"
	"wheal/world"
)

// A Growth is the big mine run at several sizes, the smallest first, and last the largest again on one thread.
type Growth []Run

// A Run is what some ticks of one big mine cost, by the clock.
type Run struct {
	Workers      int     `json:"workers"`
	Threads      int     `json:"threads"`
	Ticks        int     `json:"ticks"`
	Seconds      float64 `json:"seconds"`
	MedianMillis float64 `json:"median_tick_millis"`
	P99Millis    float64 `json:"p99_tick_millis"`
	// Megabytes is the most that the program held of the system's memory.
	Megabytes    float64 `json:"megabytes"`
	DugPerWorker float64 `json:"dug_per_worker"`
	Hash         string  `json:"hash"`
}

// Scale runs the big mine for some ticks with each number of workers. progress is called after each tick.
func Scale(workers []int, ticks int, progress func(done, total int)) (Growth, error) {
	sizes, threads := slices.Sorted(slices.Values(workers)), runtime.GOMAXPROCS(0)
	defer runtime.GOMAXPROCS(threads)
	sizes = append(sizes, slices.Max(sizes))
	var growth Growth
	for i, size := range sizes {
		if i == len(sizes)-1 {
			runtime.GOMAXPROCS(1)
		}
		run, err := runBigMine(size, ticks, func(tick int) { progress(i*ticks+tick, len(sizes)*ticks) })
		if err != nil {
			return nil, err
		}
		growth = append(growth, run)
	}
	return growth, nil
}

func runBigMine(workers, ticks int, stepped func(tick int)) (Run, error) {
	debug.FreeOSMemory()
	c, err := game.New(BigMine(workers))
	if err != nil {
		return Run{}, err
	}
	run := Run{Workers: len(c.Workers()), Threads: runtime.GOMAXPROCS(0), Ticks: ticks}
	millis, dug := make([]float64, ticks), 0
	for tick := range ticks {
		began := time.Now()
		c.Step()
		took := time.Since(began).Seconds()
		millis[tick], run.Seconds, run.Megabytes = 1000*took, run.Seconds+took, max(run.Megabytes, megabytesHeld())
		for _, e := range c.Events() {
			if e.Kind == world.Dug {
				dug++
			}
		}
		stepped(tick + 1)
	}
	slices.Sort(millis)
	run.MedianMillis, run.P99Millis = millis[ticks/2], millis[ticks*99/100]
	run.DugPerWorker, run.Hash = float64(dug)/float64(run.Workers), c.Hash()
	return run, nil
}

func megabytesHeld() float64 {
	samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	metrics.Read(samples)
	return float64(samples[0].Value.Uint64()-samples[1].Value.Uint64()) / 1e6
}

// String returns the table, and under it the ratios of the largest mine to the smallest.
func (g Growth) String() string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', tabwriter.AlignRight)
	rows := "workers\tthreads\tseconds\t× real time\tmedian ms\t99th ms\tMB\tdug each\t\n"
	for _, r := range g {
		rows += fmt.Sprintf("%d\t%d\t%.1f\t%.1f\t%.1f\t%.1f\t%.0f\t%.1f\t\n", r.Workers, r.Threads, r.Seconds,
			float64(r.Ticks)/world.TicksPerSecond/r.Seconds, r.MedianMillis, r.P99Millis, r.Megabytes, r.DugPerWorker)
	}
	_, _ = table.Write([]byte(rows)) // a Builder does not fail
	_ = table.Flush()
	small, large, alone := g[0], g[len(g)-2], g[len(g)-1]
	fmt.Fprintf(&text, "\n%d workers against %d: %.1f× the time, %.1f× the memory", large.Workers, small.Workers, large.Seconds/small.Seconds, large.Megabytes/small.Megabytes)
	if small.DugPerWorker > 0 {
		fmt.Fprintf(&text, ", %.2f× the tiles dug each", large.DugPerWorker/small.DugPerWorker)
	}
	fmt.Fprintf(&text, "\nthe 99th-percentile tick: %.1f× the median\n", large.P99Millis/large.MedianMillis)
	fmt.Fprintf(&text, "%d threads against one: %.2f× as fast; same hash: %t\n", large.Threads, alone.Seconds/large.Seconds, alone.Hash == large.Hash)
	return text.String()
}
