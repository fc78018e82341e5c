package game

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"wheal/game/script"
)

func checkStandingOrder(text string) error {
	switch words := strings.Join(strings.Fields(text), " "); {
	case utf8.RuneCountInString(text) > MaxStandingOrder:
		return fmt.Errorf("a standing order has at most %d characters, and this has %d", MaxStandingOrder, utf8.RuneCountInString(text))
	case !utf8.ValidString(text) || words != script.Plain(text):
		return errors.New("the standing order has a character that cannot be shown")
	}
	return nil
}

// checkEntry lets only the log hold what a model said: a scenario or a script has no key for it.
func checkEntry(cmd Command) error {
	switch {
	case cmd.Do != hear:
		return nil
	case cmd.Entry == nil:
		return fmt.Errorf("%q is not an order that can be given", cmd.Do)
	}
	return cmd.Entry.Check()
}

// checkForeman says why the foreman cannot be answered just now.
func (c *Colony) checkForeman(cmd Command) error {
	if cmd.Do != hear && cmd.Do != Accept && cmd.Do != Refuse {
		return nil
	}
	if c.foreman == nil {
		return c.require(Foreman)
	}
	if cmd.Do == hear {
		return nil
	}
	proposal, err := c.foreman.Proposal(cmd.Count)
	for i := 0; cmd.Do == Accept && err == nil && i < len(proposal.Orders); i++ {
		_, err = foremansColony{c}.Quote(proposal.Orders[i])
	}
	return err
}
