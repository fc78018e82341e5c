package game

import "wheal/world"

// An Outcome is how a game has ended, if it has.
type Outcome uint8

// The outcomes.
const (
	Playing Outcome = iota
	Won
	Lost
)

var outcomeNames = world.Names[Outcome]{What: "outcome", Words: []string{"playing", "won", "lost"}}

func (o Outcome) String() string { return outcomeNames.Of(o) }

// MarshalText writes the outcome's name.
func (o Outcome) MarshalText() ([]byte, error) { return []byte(o.String()), nil }

// UnmarshalText reads an outcome's name.
func (o *Outcome) UnmarshalText(text []byte) error { return outcomeNames.Parse(text, o) }

// Outcome returns how the game has ended, and why in a sentence. A colony can be played on afterwards.
func (c *Colony) Outcome() (Outcome, string) { return c.facts.Settled, c.facts.SettledBecause }

// settle ends the game, unless it has ended already.
func (c *Colony) settle(outcome Outcome, because string) {
	if c.facts.Settled == Playing {
		c.facts.Settled, c.facts.SettledBecause = outcome, because
	}
}
