package autoplay_test

import (
	"fmt"
	"sync/atomic"
	"testing"

	"wheal/game"
	"wheal/game/autoplay"
	"wheal/world/gen"
)

const (
	seeds     = 10
	settledBy = 400_000
)

func campaign(t *testing.T, seed uint64) *game.Colony {
	t.Helper()
	c, err := game.Campaign{Seed: seed, Width: gen.DefaultWidth, Height: gen.DefaultHeight, Workers: gen.DefaultWorkers}.Found()
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestASteadyPlayerWinsMostCampaignsOnNormal(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays ten whole campaigns")
	}
	var wins atomic.Int32
	t.Run("seed", func(t *testing.T) {
		for seed := range uint64(seeds) {
			t.Run(fmt.Sprint(seed+1), func(t *testing.T) {
				t.Parallel()
				c := campaign(t, seed+1)
				autoplay.New(c).Play(settledBy)
				outcome, _ := c.Outcome()
				t.Logf("%v on tick %d", outcome, c.Tick())
				if err := c.Verify(); err != nil || outcome == game.Playing {
					t.Errorf("it ended %v: %v", outcome, err)
				}
				if outcome == game.Won {
					wins.Add(1)
				}
			})
		}
	})
	if wins.Load() <= seeds/2 {
		t.Errorf("%d of %d were won", wins.Load(), seeds)
	}
}

func TestAColonyGivenNoOrdersLoses(t *testing.T) {
	for seed := range uint64(seeds) {
		t.Run(fmt.Sprint(seed+1), func(t *testing.T) {
			t.Parallel()
			c, outcome := campaign(t, seed+1), game.Playing
			for ; outcome == game.Playing && c.Tick() < settledBy; outcome, _ = c.Outcome() {
				c.Step()
			}
			if outcome != game.Lost {
				t.Errorf("it is %v on tick %d", outcome, c.Tick())
			}
		})
	}
}

func TestAPlayedCampaignReplays(t *testing.T) {
	c := campaign(t, 3)
	autoplay.New(c).Play(20_000)
	if err := game.Replay(c.Record(), nil); err != nil || c.Ledger()[1].Income == 0 {
		t.Errorf("the second day brought in %d, and the replay says: %v", c.Ledger()[1].Income, err)
	}
}
