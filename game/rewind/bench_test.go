package rewind

import (
	"testing"

	"wheal/game"
	"wheal/game/bench"
	"wheal/world"
)

// BenchmarkCampaign is of the usual size, and three days in.
func BenchmarkCampaign(b *testing.B) {
	c := campaign(b, 256, 192)
	engageForeman(b, c)
	for range 3 * world.TicksPerDay {
		c.Step()
	}
	measure(b, c, interval(c)-1)
}

func BenchmarkBigMine(b *testing.B) {
	c, err := game.New(bench.BigMine(10_000))
	if err != nil {
		b.Fatal(err)
	}
	measure(b, c, 300)
}

// measure times a snapshot, and a seek to some ticks after one.
func measure(b *testing.B, c *game.Colony, ticks int) {
	t := New(c, UsualLimit)
	for range ticks {
		c.Step()
		t.Stepped()
	}
	b.Run("snapshot", func(b *testing.B) {
		for b.Loop() {
			c.Snapshot()
		}
		b.ReportMetric(float64(len(pack(c.Snapshot(), false).State)), "packed-bytes")
	})
	b.Run("seek", func(b *testing.B) {
		for b.Loop() {
			if _, err := t.Seek(c.Tick()).Result(); err != nil {
				b.Fatal(err)
			}
		}
	})
}
