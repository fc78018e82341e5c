package game

import (
	"slices"

	"wheal/agent"
	"wheal/game/internal/foreman"
	"wheal/workmgr"
)

// A ForemanMode is how far the foreman is trusted.
type ForemanMode string

// The modes. One who advises makes proposals, and gives no order until one is accepted.
const (
	ForemanOff     = ForemanMode(foreman.Off)
	ForemanAdvises = ForemanMode(foreman.Advises)
	ForemanActs    = ForemanMode(foreman.Acts)
)

const (
	// NoLimit is the spending limit that is none.
	NoLimit = foreman.NoLimit
	// MaxStandingOrder is the most characters in a standing order.
	MaxStandingOrder = 200
)

func (c *Colony) runForeman() {
	if c.foreman != nil {
		c.foreman.Step()
	}
}

// Consult lets the foreman ask a model, and logs what has come of it. Call it between ticks, or
// while the game is paused. It never waits. A colony on which it is not called asks nobody.
func (c *Colony) Consult(a *agent.Asker) {
	if c.foreman == nil {
		a.Cancel()
	} else if entry, ok := c.foreman.Poll(a); ok {
		_ = c.Do(Command{Do: hear, Entry: &entry}) // an asker's entries pass the check
	}
}

// engageForeman returns the foreman, and adds the system if the colony lacks it.
func (c *Colony) engageForeman() *foreman.Foreman {
	if c.foreman != nil {
		return c.foreman
	}
	if c.foreman = foreman.New(foremansColony{c}); !c.Has(Foreman) {
		c.facts.Systems = append(slices.Clone(c.facts.Systems), Foreman)
	}
	for _, w := range c.Workers() {
		if slices.ContainsFunc(w.Duties[:], func(priority int) bool { return priority != workmgr.UsualPriority }) {
			c.foreman.LeaveDuties(w.ID)
		}
	}
	return c.foreman
}

// overrule comes before each command that is not the foreman's, and takes what it touches out of his hands.
func (c *Colony) overrule(cmd Command) {
	switch _, draws := cmd.Do.Task(); {
	case c.foreman == nil:
	case cmd.Do == Dismantle:
		c.foreman.BeforeDismantle(cmd.Area)
		c.work.Adopt(cmd.Area)
	case draws || slices.Contains([]Verb{Priority, Now, Suspend, Resume}, cmd.Do):
		c.work.Adopt(cmd.Area)
	case cmd.Do == Cancel:
		c.foreman.BeforeCancel(cmd.Area)
	case cmd.Do == Duty:
		c.foreman.LeaveDuties(cmd.Worker)
	}
}

func (c *Colony) acceptProposal(cmd Command) {
	for _, area := range c.foreman.Accept(cmd.Count) {
		c.work.Adopt(area)
	}
}

func (c *Colony) foremanIdle() bool { return c.foreman == nil || c.foreman.Idle() }

func (c *Colony) saveForeman() *foreman.State {
	if c.foreman == nil {
		return nil
	}
	return new(c.foreman.State())
}

func (c *Colony) restoreForeman(saved *foreman.State) (err error) {
	if saved != nil {
		c.foreman, err = foreman.Restore(foremansColony{c}, *saved)
	} else if c.Has(Foreman) {
		c.engageForeman()
	}
	return err
}
