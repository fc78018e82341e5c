package saves

import (
	"testing"

	"wheal/game"
)

func TestSamplesOpenVerifyAndReplay(t *testing.T) {
	entries := Samples()
	if len(entries) < 2 {
		t.Fatalf("there are %d samples", len(entries))
	}
	for _, e := range entries {
		t.Run(e.Name, func(t *testing.T) {
			t.Parallel()
			const advice = `if the simulation has changed, run "go generate ./saves"`
			colony, err := e.Open()
			if err != nil {
				t.Fatalf("%v\n%s", err, advice)
			}
			check(t, colony.Verify())
			if !e.Sample || e.Problem != "" || e.Tick != colony.Tick() || e.Workers != len(colony.Workers()) {
				t.Errorf("listed as %+v", e)
			}
			if colony.Idle() {
				t.Error("there is no work to watch")
			}
			if err := game.Replay(colony.Record(), func(int, int) {}); err != nil {
				t.Errorf("%v\n%s", err, advice)
			}
		})
	}
}
