package game

import (
	"cmp"
	"errors"
	"slices"

	"wheal/game/script"
	"wheal/world"
)

// A Script is a scenario's Starlark program. docs/scripts.md says how to write one.
type Script struct{ Source string }

// The functions of a script that the colony calls.
const (
	startHook = "start"
	tickHook  = "tick"
)

// quietTicks is how long a script may take to answer a colony that has run out of work.
const quietTicks = world.TicksPerSecond

// scripting is the colony's side of its script.
type scripting struct {
	savedScript
	program   *script.Program // nil if there is no script
	functions script.Functions
}

type savedScript struct {
	Source   string
	Started  bool
	Error    string // why it has stopped
	State    script.State
	Timers   []timer // by tick
	Messages []Message
	Goals    []namedGoal
	Draws    uint64 // of random numbers
	Quiet    int    // ticks since there was work or the script gave an order, up to quietTicks
}

// A timer is a call that a script has asked for. It goes by name, so that it outlives a save or a reload.
type timer struct {
	Tick     int
	Function string
}

// ScriptSource returns the text of the colony's script, or nothing.
func (c *Colony) ScriptSource() string { return c.script.Source }

// ScriptError returns the error that stopped the script, which begins with its line, or nothing.
func (c *Colony) ScriptError() string { return c.script.Error }

func (c *Colony) loadProgram(source string) (*script.Program, error) {
	program, err := script.Load(source, c.script.functions)
	if err != nil {
		return nil, err
	}
	return program, cmp.Or(program.Expect(startHook), program.Expect(tickHook))
}

// startScript runs start at once, so that a colony that opens paused has its goals.
func (c *Colony) startScript(s *Script) (err error) {
	if c.script.functions = c.scriptFunctions(); s == nil {
		return nil
	}
	if c.script.program, err = c.loadProgram(s.Source); err == nil {
		c.script.Source = s.Source
		c.beginScript(script.NewBudget())
	}
	return err
}

func (c *Colony) scriptRunning() bool {
	return c.script.program != nil && c.script.Error == "" && c.facts.Settled == Playing
}

func (c *Colony) callScript(function string, budget *script.Budget) {
	if !c.scriptRunning() {
		return
	}
	if err := c.script.program.Run(function, &c.script.State, budget); err != nil {
		c.script.Error = script.Plain(err.Error())
	}
}

// beginScript calls start until it has once run to its end, which after an error takes a reload.
func (c *Colony) beginScript(budget *script.Budget) {
	if s := &c.script; !s.Started {
		c.callScript(startHook, budget)
		s.Started = s.Error == ""
	}
}

func (c *Colony) runScript() {
	if !c.scriptRunning() {
		return
	}
	s, budget := &c.script, script.NewBudget()
	if s.Quiet = min(s.Quiet+1, quietTicks); !c.work.Idle() {
		s.Quiet = 0
	}
	c.beginScript(budget)
	for len(s.Timers) > 0 && s.Timers[0].Tick <= c.Tick() && c.scriptRunning() {
		due := s.Timers[0]
		s.Timers, s.Quiet = s.Timers[1:], 0
		c.callScript(due.Function, budget)
	}
	c.callScript(tickHook, budget)
}

// scriptIdle cannot know what a script will do, so it waits for timers and then for a quiet second.
func (c *Colony) scriptIdle() bool {
	return !c.scriptRunning() || len(c.script.Timers) == 0 && c.script.Quiet >= quietTicks
}

func (c *Colony) checkReload(source string) error {
	_, err := c.loadProgram(source)
	return err
}

func (c *Colony) reloadScript(source string) {
	s := &c.script
	s.program, s.Source, s.Error, s.Quiet = must(c.loadProgram(source)), source, "", 0
}

func (c *Colony) saveScript() *savedScript {
	if c.script.program == nil {
		return nil
	}
	return &c.script.savedScript
}

func (c *Colony) restoreScript(saved *savedScript) error {
	if c.script.functions = c.scriptFunctions(); saved == nil {
		return nil
	}
	program, err := c.loadProgram(saved.Source)
	c.script.savedScript, c.script.program = *saved, program
	if !slices.IsSortedFunc(saved.Timers, func(a, b timer) int { return cmp.Compare(a.Tick, b.Tick) }) {
		return errors.New("the script's timers are out of order")
	}
	return cmp.Or(err, saved.State.Check(), c.checkNews())
}
