package game

import (
	"fmt"
)

// Replay runs a record again from its start, and returns nil only if it reaches the same hash.
// progress, unless it is nil, is called before each tick.
func Replay(r Record, progress func(tick, last int)) error {
	if r.Rules != Rules {
		return fmt.Errorf("it was begun under version %d of the rules, and these are version %d: it loads, but cannot be replayed", r.Rules, Rules)
	}
	saved, err := Restore(r)
	if err != nil {
		return err
	}
	c, err := decodeColony(r.Start)
	if err != nil {
		return fmt.Errorf("its start: %w", err)
	}
	for log := saved.log; ; c.Step() {
		for ; len(log) > 0 && log[0].Tick <= c.Tick(); log = log[1:] {
			if err := c.Do(log[0].Command); err != nil {
				return fmt.Errorf("the replay diverged by tick %d, when a logged %v was refused: %w", c.Tick(), log[0].Command.Do, err)
			}
		}
		if c.Tick() >= saved.Tick() {
			break
		}
		if progress != nil {
			progress(c.Tick(), saved.Tick())
		}
	}
	if got, want := c.Hash(), saved.Hash(); got != want {
		return fmt.Errorf("the replay diverged: at tick %d it has hash %s, and the save has %s", c.Tick(), got, want)
	}
	return nil
}
