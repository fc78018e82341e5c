package main

import (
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
	return printResult(race, p.JSON)
}
