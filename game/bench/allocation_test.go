package bench_test

import (
	"strings"
	"testing"

	"wheal/game/bench"
)

func TestBatchFinishesMoreAndWalksLessThanHalfAsFar(t *testing.T) {
	c, err := bench.Allocation(1, 40, nil)
	if err != nil {
		t.Fatal(err)
	}
	if c.BothFinished < 2 || c.BothFinished != c.Nearest.Finished || c.Batch.Finished < 2*c.Nearest.Finished {
		t.Errorf("batch should finish all that nearest does, and as many again:\n%v", c)
	}
	if 2*c.Batch.Moves > c.Nearest.Moves || c.Batch.TileJobs != c.Nearest.TileJobs {
		t.Errorf("batch should do the same work with half the walking:\n%+v", c)
	}
	if !strings.Contains(c.String(), "plans finished, of 40") {
		t.Errorf("the table reads:\n%v", c)
	}
}
