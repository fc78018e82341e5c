package command

import (
	"cmp"
	"fmt"

	"github.com/fxamacker/cbor/v2"

	"wheal/game/internal/safecbor"
	"wheal/world/content"
)

// An Entry is a command, who gives it, and the tick at whose start it is applied. The entries of one
// tick are applied in the order of their list.
type Entry struct {
	Tick    int
	Issuer  Issuer
	Command Command
	By      string // the name of the person, in a game that several play
}

// A Saved is an entry as saves hold it.
type Saved struct {
	Tick   int             `cbor:"Tick"`
	Issuer Issuer          `cbor:"Issuer"`
	Verb   string          `cbor:"Verb"`
	Keys   cbor.RawMessage `cbor:"Keys"` // a map of the verb's keys
	By     string          `cbor:"By,omitempty"`
}

// Save returns the saved form of some entries.
func Save(entries []Entry) []Saved {
	saved := make([]Saved, len(entries))
	for i, e := range entries {
		saved[i] = Saved{e.Tick, e.Issuer, e.Command.Verb(), safecbor.Marshal(e.Command), e.By}
	}
	return saved
}

// Load is the inverse of Save. A key that is missing has its zero value. The commands are not checked.
func Load(catalogue *content.Catalogue, saved []Saved) ([]Entry, error) {
	entries := make([]Entry, len(saved))
	for i, s := range saved {
		cmd, err := load(catalogue, s.Verb, s.Keys)
		if err != nil {
			return nil, err
		}
		// Some keys have no zero value. An order that lacks one would spoil the next save.
		if _, err := load(catalogue, s.Verb, safecbor.Marshal(cmd)); err != nil {
			return nil, err
		}
		entries[i] = Entry{s.Tick, s.Issuer, cmd, s.By}
	}
	return entries, nil
}

func load(catalogue *content.Catalogue, verb string, keys []byte) (Command, error) {
	withDefaults, known := defaultsOf(catalogue, verb)
	if !known {
		return nil, fmt.Errorf("unknown order %q", verb)
	}
	form := FormOf(withDefaults)
	form.clearKeys()
	fields := form.command.Addr().Interface()
	if err := cmp.Or(safecbor.Unmarshal(keys, fields), catalogue.Resolve(fields)); err != nil {
		return nil, fmt.Errorf("the order %q: %w", verb, err)
	}
	return form.Command(), nil
}

// clearKeys removes the defaults, since a save leaves out a key that is empty.
func (f Form) clearKeys() {
	for field, value := range f.command.Fields() {
		if key, _ := keyOf(field); key != "-" {
			value.SetZero()
		}
	}
}
