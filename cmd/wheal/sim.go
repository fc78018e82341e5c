package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"time"

	"wheal/agent"
	"wheal/game"
	"wheal/saves"
	"wheal/workmgr"
	"wheal/world"
)

// longestUnaskedRun ends a run that was given no end, in a colony that never falls idle.
const longestUnaskedRun = 60 * 60 * world.TicksPerSecond

type simCommand struct {
	File      string             `arg:"" help:"A scenario or a save."`
	Ticks     *int               `placeholder:"N" help:"Run this many more ticks, at 30 to a second of play."`
	UntilIdle bool               `help:"Stop once there is nothing left to do."`
	JSON      bool               `name:"json" help:"Print the full report as one JSON object."`
	Trace     *string            `placeholder:"OUT" help:"Write every event here, as JSON Lines."`
	Save      *string            `placeholder:"OUT" help:"Save the colony here at the end."`
	Allocator *workmgr.Allocator `placeholder:"batch|nearest" help:"How work is handed out (default: as in the file, or batch)."`

	Foreman foremanFlag `placeholder:"off|floor|model" help:"Have the foreman act with no spending limit, by himself or with a model (default: as in the file)."`
	Speed   speed       `placeholder:"N" help:"Run at N times real time, so that a model has time to answer (default: as fast as possible)."`
	modelFlags

	CPUProfile *string `name:"cpuprofile" placeholder:"OUT" help:"Write a profile of the run here, for \"go tool pprof\"."`
}

func (*simCommand) Help() string {
	return "With neither --ticks nor --until-idle, it runs until the colony is idle or an hour of play has passed. " +
		"A campaign in which the foreman acts is played to its end. It always stops when the game is won or lost."
}

func (s *simCommand) Run() error {
	asker, err := s.asker()
	if err != nil {
		return err
	}
	defer asker.Close()
	colony, err := saves.Open(s.File)
	if err != nil {
		return err
	}
	if err := s.Foreman.appoint(colony); err != nil {
		return err
	}
	if s.Allocator != nil && *s.Allocator != colony.Allocator() {
		if err := colony.Do(game.Command{Do: game.Allocate, Allocator: *s.Allocator}); err != nil {
			return err
		}
	}
	trace, err := s.openOutputs()
	if err != nil {
		return err
	}
	endProfile, err := s.profile()
	if err != nil {
		return errors.Join(err, trace.close())
	}
	// However the run ends, the work done so far is saved and reported.
	stopped := errors.Join(s.advance(colony, asker, trace), endProfile())
	traced := trace.close()
	var saved error
	if s.Save != nil {
		saved = saves.Write(*s.Save, colony)
	}
	return errors.Join(stopped, traced, saved, s.report(colony))
}

func (s *simCommand) advance(colony *game.Colony, asker *agent.Asker, trace *trace) error {
	interrupt, release := signal.NotifyContext(context.Background(), os.Interrupt)
	defer release()
	context.AfterFunc(interrupt, release) // a second Ctrl+C ends the program at once
	bar := progress{what: "ticks"}
	defer bar.clear()

	limit, total := longestUnaskedRun, unknown
	if s.Ticks != nil {
		limit, total = *s.Ticks, *s.Ticks
	} else if s.UntilIdle || colony.Foreman().Mode == game.ForemanActs && colony.Lease().Dues > 0 {
		limit = unknown
	}
	untilIdle, began := s.UntilIdle || s.Ticks == nil, time.Now()
	for ran := 0; ran != limit && !trace.failed() && !settled(colony) && !(untilIdle && colony.Idle()); ran++ {
		if interrupt.Err() != nil {
			return fmt.Errorf("interrupted at tick %d", colony.Tick())
		}
		colony.Consult(asker)
		colony.Step()
		s.Speed.pace(began, ran+1)
		trace.write(colony.Events())
		bar.show(ran+1, total)
	}
	return nil
}

func settled(colony *game.Colony) bool {
	outcome, _ := colony.Outcome()
	return outcome != game.Playing
}

// warnOfScript leaves the exit status alone: the colony is sound, and goes on without its script.
func warnOfScript(colony *game.Colony) {
	if fault := colony.ScriptError(); fault != "" {
		fmt.Fprintln(os.Stderr, "wheal: the script has stopped:", printable(fault))
	}
}

func (s *simCommand) report(colony *game.Colony) error {
	warnOfScript(colony)
	if trouble := colony.Foreman().Degraded; trouble.Fault != "" {
		fmt.Fprintln(os.Stderr, "wheal: the foreman is without his model:", printable(trouble.String()))
	}
	if s.JSON {
		return json.NewEncoder(os.Stdout).Encode(colony.Report())
	}
	_, err := fmt.Print(summary(colony))
	return err
}
