package game

import (
	"slices"

	"wheal/agent"
	"wheal/game/internal/foreman"
	"wheal/world"
	"wheal/world/fixed"
)

// A ForemanView is how the foreman stands. While he is off he is not in the mine, and has no intent.
type ForemanView struct {
	Mode          ForemanMode
	Limit, Spent  int // shillings a day, and today
	StandingOrder string
	Understood    []string // what the floor makes of the standing order

	Current    ForemanIntent
	Buffered   *ForemanIntent
	Consulting bool // whether a model is attached
	Degraded   agent.Trouble
	Counts     agent.Counts
	History    []string // what became of earlier choices and proposals
	Proposals  []Proposal

	At       world.Point
	Position fixed.Vec     // of his middle, in tiles
	Path     []world.Point // still to walk
}

// A ForemanIntent is an intent, and what it is to do in plain words.
type ForemanIntent struct {
	agent.Intent
	Label string
}

// A Proposal is what the foreman advises. Accept and Refuse take its id.
type Proposal struct {
	ID         int
	Label, Why string
	Source     agent.Source
	Cost       int // in shillings
	Site       world.Point
	Commands   []Command
}

// Foreman returns how the foreman stands. In a colony without one he is off.
func (c *Colony) Foreman() ForemanView {
	f := c.foreman
	if f == nil {
		return ForemanView{Mode: ForemanOff}
	}
	s := f.Session().State()
	v := ForemanView{
		Mode: ForemanMode(f.Mode), Limit: f.Limit, Spent: f.SpentToday(), StandingOrder: f.StandingOrder, Understood: f.Understood(),
		Counts: s.Counts, History: f.History(),
	}
	if v.Mode == ForemanOff {
		return v
	}
	v.Current, v.Consulting, v.Degraded = ForemanIntent{s.Current, foreman.Label(s.Current.Plan)}, s.Consulting, s.Degraded
	if s.Buffered.ID != 0 {
		v.Buffered = &ForemanIntent{s.Buffered, foreman.Label(s.Buffered.Plan)}
	}
	v.At, v.Position, v.Path = f.Walker.At, f.Position(), slices.Clone(f.Walker.Path)
	for _, p := range f.Proposals {
		proposal := Proposal{p.ID, p.Label, p.Why, p.Source, p.Cost, p.Site, nil}
		for _, o := range p.Orders {
			if cmd, err := commandFor(o); err == nil {
				proposal.Commands = append(proposal.Commands, cmd)
			}
		}
		v.Proposals = append(v.Proposals, proposal)
	}
	return v
}

// A ForemanReport is who has made the foreman's decisions, since the colony was founded.
type ForemanReport struct {
	Mode         ForemanMode `json:"mode"`
	FloorIntents int         `json:"floor_intents"`
	ModelIntents int         `json:"model_intents"`
	Refused      int         `json:"refused"` // of a model's answers
	Degraded     bool        `json:"degraded"`
	Trouble      string      `json:"trouble,omitempty"` // why he is degraded
}

func (c *Colony) reportForeman() *ForemanReport {
	if c.foreman == nil {
		return nil
	}
	v := c.Foreman()
	r := &ForemanReport{v.Mode, v.Counts.Floor, v.Counts.Model, v.Counts.Refused, v.Degraded.Fault != "", ""}
	if r.Degraded {
		r.Trouble = v.Degraded.String()
	}
	return r
}
