package saves

import (
	"slices"
	"strings"
	"testing"

	"wheal/game"
	"wheal/world"
)

// A player plays a built-in scenario with the commands that the window gives.
type player struct {
	*game.Colony
	t *testing.T
}

func play(t *testing.T, name string) player {
	t.Helper()
	t.Parallel()
	entries := Scenarios()
	colony, err := entries[slices.IndexFunc(entries, func(e Entry) bool { return e.Name == name })].Open()
	check(t, err)
	return player{colony, t}
}

func (p player) do(cmds ...game.Command) {
	p.t.Helper()
	for _, cmd := range cmds {
		check(p.t, p.Do(cmd))
	}
}

func (p player) drag(verb game.Verb, x0, y0, x1, y1 int) {
	p.t.Helper()
	cmd := game.NewCommand(verb)
	cmd.Area = world.Between(world.Pt(x0, y0), world.Pt(x1, y1))
	p.do(cmd)
}

func (p player) click(verb game.Verb, x, y int) { p.drag(verb, x, y, x, y) }

func (p player) playing() bool {
	outcome, _ := p.Outcome()
	return outcome == game.Playing && p.ScriptError() == ""
}

func (p player) wait(ticks int) {
	for end := p.Tick() + ticks; p.Tick() < end && p.playing(); {
		p.Step()
	}
}

// ends plays on until a tick at the latest, and requires an outcome for a reason.
func (p player) ends(by int, want game.Outcome, reason string) {
	p.t.Helper()
	p.wait(by - p.Tick())
	if got, because := p.Outcome(); got != want || !strings.Contains(because, reason) || p.ScriptError() != "" {
		p.t.Fatalf("at tick %d it is %v, want %v: %s%s\n%v\n%v\n%s", p.Tick(), got, want, because, p.ScriptError(),
			p.Goals(), p.Report().Orders, strings.Join(p.Map().Rows(), "\n"))
	}
	check(p.t, p.Verify())
	p.t.Logf("%v at tick %d", want, p.Tick())
}

func (p player) hears(words string) {
	p.t.Helper()
	for limit := p.Tick() + 9000; p.Tick() < limit && p.playing(); p.wait(10) {
		if slices.ContainsFunc(p.Messages(), func(m game.Message) bool { return strings.Contains(m.Text, words) }) {
			return
		}
	}
	p.t.Fatalf("%q was not said by tick %d: %v %s", words, p.Tick(), p.Messages(), p.ScriptError())
}
