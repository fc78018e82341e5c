package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"time"

	"wheal/game/bench"
)

type foremanCommand struct {
	Seeds int    `default:"10" placeholder:"N" help:"How many campaigns each chooser plays (default: ${default})."`
	Seed  uint64 `default:"1" placeholder:"N" help:"The first seed (default: ${default})."`
	Ticks int    `default:"400000" placeholder:"N" help:"Stop a campaign that is not settled by this tick (default: ${default})."`
	Speed speed  `default:"1" placeholder:"N" help:"Run the model's campaigns at N times real time (default: ${default})."`
	JSON  bool   `name:"json" help:"Print every run, as one JSON object."`
	modelFlags
}

func (f *foremanCommand) Validate() error {
	if f.Seeds < 1 || f.Ticks < 1 {
		return errors.New("--seeds and --ticks must be at least 1")
	}
	return nil
}

func (f *foremanCommand) Run() error {
	model, err := f.provider()
	if err != nil {
		return err
	}
	bar, began := progress{what: "campaigns"}, time.Time{}
	trial := bench.ForemanTrial{FirstSeed: f.Seed, Seeds: f.Seeds, Ticks: f.Ticks, Model: model, Pace: func(tick int) {
		if tick == 0 {
			began = time.Now()
		}
		f.Speed.pace(began, tick)
	}}
	runs, err := trial.Play(bar.show)
	bar.clear()
	if err != nil {
		return err
	}
	if f.JSON {
		return json.NewEncoder(os.Stdout).Encode(runs)
	}
	_, err = fmt.Print(runs)
	return err
}
