package main

import (
	"fmt"
	"slices"

	"wheal/game"
	"wheal/game/bench"
)

const longestScaled = 1_000_000

type scaleCommand struct {
	Workers []int `default:"1000,10000" placeholder:"N" help:"The sizes of mine to run (default: ${default})."`
	Ticks   int   `default:"1800" placeholder:"N" help:"How long to run each (default: ${default})."`
	JSON    bool  `name:"json" help:"Print the runs as one JSON array."`
}

func (s *scaleCommand) Validate() error {
	if len(s.Workers) == 0 || slices.Min(s.Workers) < 1 || slices.Max(s.Workers) > game.MaxWorkers {
		return fmt.Errorf("--workers must each be from 1 to %d", game.MaxWorkers)
	}
	if s.Ticks < 1 || s.Ticks > longestScaled {
		return fmt.Errorf("--ticks must be from 1 to %d", longestScaled)
	}
	return nil
}

func (s *scaleCommand) Run() error {
	bar := progress{what: "ticks"}
	growth, err := bench.Scale(s.Workers, s.Ticks, bar.show)
	bar.clear()
	if err != nil {
		return err
	}
	return printResult(growth, s.JSON)
}
