package main

import (
	"encoding/json"
	"fmt"
	"os"

	"wheal/game/bench"
)

type pathsCommand struct {
	Map  string `arg:"" help:"A Moving AI .map file."`
	Scen string `arg:"" help:"A Moving AI .scen file of queries for that map."`
	JSON bool   `name:"json" help:"Print the lengths and the times as one JSON object."`
}

func (p *pathsCommand) Run() error {
	bar := progress{what: "queries"}
	race, err := bench.Paths(p.Map, p.Scen, bar.show)
	bar.clear()
	if err != nil {
		return err
	}
	if p.JSON {
		return json.NewEncoder(os.Stdout).Encode(race)
	}
	_, err = fmt.Print(race)
	return err
}
