package foreman

import (
	"errors"
	"fmt"
	"slices"

	"wheal/agent"
	"wheal/game/script"
	"wheal/world"
)

// A Mode is how far he is trusted.
type Mode string

// The modes.
const (
	Off     Mode = "off"
	Advises Mode = "advise"
	Acts    Mode = "act"
)

// Check says why a word is no mode, if it is not.
func (m Mode) Check() error {
	if modes := []Mode{Off, Advises, Acts}; !slices.Contains(modes, m) {
		return fmt.Errorf("unknown mode %q: use one of %q", m, modes)
	}
	return nil
}

// memory is all that he keeps between ticks besides his session. The rest he reads off the map.
type memory struct {
	Mode            Mode
	Limit           int // shillings a day
	Spent, SpentDay int
	StandingOrder   string
	Walker          Walker

	Proposals []Proposal
	Proposed  int      // how many there have been
	Fates     []string // of the latest proposals
	News      []news
	Watch     watch

	Shunned    []lapsing[world.Point] // tiles that he gave up, or was overruled on
	Dropped    []lapsing[string]      // deeds that he will not raise again for now
	Mended     []lapsing[world.Rect]  // where he has asked again for access
	OwnHands   []int                  // the workers whose duties the player has set
	Prospected int                    // when he last did
	Heard      int                    // when a model was last heard from
}

// A lapsing is something that he remembers until a tick.
type lapsing[T any] struct {
	What  T
	Until int
}

func unlapsed[T any](list []lapsing[T], now int) []lapsing[T] {
	return slices.DeleteFunc(list, func(l lapsing[T]) bool { return l.Until <= now })
}

func latest[T any](list []T, n int) []T { return list[max(len(list)-n, 0):] }

func (f *Foreman) forget() {
	now := f.colony.Tick()
	f.Shunned, f.Dropped, f.Mended = unlapsed(f.Shunned, now), unlapsed(f.Dropped, now), unlapsed(f.Mended, now)
	for len(f.Proposals) > 0 && now >= f.Proposals[0].Made+proposalLife {
		f.close(f.Proposals[0].ID, "lapsed")
	}
}

// A State is a foreman as plain data.
type State struct {
	Memory  memory
	Session agent.State
}

// State returns his state. It shares memory with him, so encode it before the next tick.
func (f *Foreman) State() State { return State{f.memory, f.session.State()} }

// Restore returns a foreman in a saved state, unless that does not hold together.
func Restore(colony Colony, s State) (*Foreman, error) {
	f := New(colony)
	f.memory, f.wishes = s.Memory, understand(s.Memory.StandingOrder)
	if err := errors.Join(f.Mode.Check(), f.session.Restore(s.Session), f.checkMemory()); err != nil {
		return nil, fmt.Errorf("the foreman: %w", err)
	}
	return f, nil
}

func (f *Foreman) checkMemory() error {
	bounds := f.colony.Map().Bounds()
	places, texts := append([]world.Point{f.Walker.At}, f.Walker.Path...), append([]string{f.StandingOrder}, f.Fates...)
	if f.Walker.Next != nil {
		places = append(places, *f.Walker.Next)
	}
	for _, p := range f.Proposals {
		places, texts = append(places, p.Site), append(texts, p.Label, p.Why)
		for _, o := range p.Orders {
			places = append(places, o.Area.Min, o.Area.Max)
		}
	}
	for _, n := range f.News {
		texts = append(texts, n.Text)
	}
	switch {
	case slices.ContainsFunc(places, func(p world.Point) bool { return !bounds.Contains(p) }):
		return errors.New("he or his plans are off the map")
	case slices.ContainsFunc(texts, func(text string) bool { return text != script.Plain(text) }):
		return errors.New("his words are not plain text")
	case min(f.Limit, f.Spent, f.Walker.Stride) < 0 || len(f.Proposals) > mostProposals || f.session.Current().Began > f.colony.Tick():
		return errors.New("a count is out of range")
	}
	return nil
}
