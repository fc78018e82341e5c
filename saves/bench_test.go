package saves

import (
	"os"
	"testing"
)

// BenchmarkSaving times the parts of saving and loading: of the largest sample, or of the file that
// WHEAL_BENCH_FILE names, ten seconds into its play.
func BenchmarkSaving(b *testing.B) {
	colony, err := Samples()[1].Open()
	if path := os.Getenv("WHEAL_BENCH_FILE"); path != "" {
		colony, err = Open(path)
	}
	check(b, err)
	runTo(colony, colony.Tick()+300)
	snapshot := Take(colony)
	file, err := snapshot.pack("")
	check(b, err)
	b.Logf("%d bytes of state, in a file of %d", len(snapshot.save.Record.State), len(file))
	b.Run("snapshot", func(b *testing.B) {
		for b.Loop() {
			Take(colony)
		}
	})
	b.Run("pack", func(b *testing.B) {
		for b.Loop() {
			_, err := snapshot.pack("")
			check(b, err)
		}
	})
	b.Run("load", func(b *testing.B) {
		for b.Loop() {
			_, err := resume(file)
			check(b, err)
		}
	})
}
