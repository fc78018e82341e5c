package game

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/fxamacker/cbor/v2"

	"wheal/npc"
	"wheal/npc/wild"
	"wheal/workmgr"
	"wheal/world"
)

// Rules is the version of the rules. It goes up when the same commands would lead to another hash.
const Rules = 1

// A Record is a colony as three CBOR documents: where it began, what it was told, and how it stands.
type Record struct {
	Rules             int
	Start, Log, State []byte
}

// state is everything that the future of a colony depends on. The hash is taken over its encoding,
// so nothing can be saved and not hashed.
type state struct {
	Facts    facts
	Tick     int
	Map      []string // as it truly is
	Marks    []byte
	Fixtures []placed
	Work     workmgr.State
	Crew     npc.State
	Wildlife wild.State
	Script   *savedScript
}

type placed struct {
	At      world.Point
	Fixture world.Fixture
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var (
	encoding = must(cbor.EncOptions{
		Sort: cbor.SortCoreDeterministic, NilContainers: cbor.NilContainerAsEmpty, TextMarshaler: cbor.TextMarshalerTextString,
	}.EncMode())
	decoding = must(cbor.DecOptions{
		MaxArrayElements: math.MaxInt32, TextUnmarshaler: cbor.TextUnmarshalerTextString, UTF8: cbor.UTF8DecodeInvalid,
	}.DecMode())
)

func (c *Colony) encodeState() []byte {
	s := state{c.facts, c.Tick(), c.truth.Rows(), c.tiles.Marks(), nil, c.work.State(), c.crew.State(), c.wildlife.State(), c.saveScript()}
	for p := range c.tiles.Bounds().Points() {
		if f := c.tiles.FixtureAt(p); f != world.NoFixture {
			s.Fixtures = append(s.Fixtures, placed{p, f})
		}
	}
	return must(encoding.Marshal(s))
}

// Hash returns a digest of the whole state. It costs as much as a save.
func (c *Colony) Hash() string {
	sum := sha256.Sum256(c.encodeState())
	return hex.EncodeToString(sum[:16])
}

// Record returns the colony in its saved form.
func (c *Colony) Record() Record {
	return Record{c.rules, c.start, must(encoding.Marshal(c.log)), c.encodeState()}
}

// Restore returns the colony of a record, which goes on exactly as the one recorded would have.
func Restore(r Record) (*Colony, error) {
	c, err := decodeColony(r.State)
	if err != nil {
		return nil, err
	}
	if err := decoding.Unmarshal(r.Log, &c.log); err != nil {
		return nil, fmt.Errorf("the log cannot be read: %w", err)
	}
	c.start, c.rules = r.Start, r.Rules
	return c, nil
}

func decodeColony(data []byte) (*Colony, error) {
	var s state
	if err := decoding.Unmarshal(data, &s); err != nil {
		return nil, fmt.Errorf("the state cannot be read: %w", err)
	}
	if err := errors.Join(checkRange("workers", len(s.Crew.Workers), 0, MaxWorkers), checkRange("tick", s.Tick, 0, 2*MaxTick)); err != nil {
		return nil, err
	}
	c := &Colony{facts: s.Facts, journal: world.Journal{Tick: s.Tick}}
	var err error
	if c.truth, err = world.MapFromRows(s.Map); err != nil {
		return nil, err
	}
	if err := errors.Join(c.truth.RestoreMarks(s.Marks), c.checkFacts()); err != nil {
		return nil, err
	}
	c.veil()
	for _, f := range s.Fixtures {
		if !c.tiles.Suits(f.At, f.Fixture) {
			return nil, fmt.Errorf("the %v at %v cannot be there", f.Fixture, f.At)
		}
		c.tiles.SetFixture(f.At, f.Fixture)
	}
	if c.crew, c.work, err = npc.Restore(c.tiles, &c.journal, s.Crew, s.Work); err != nil {
		return nil, err
	}
	wildlife, err := wild.Restore(c.connect(), s.Wildlife)
	if err != nil {
		return nil, err
	}
	c.admit(wildlife)
	return c, c.restoreScript(s.Script)
}

// checkFacts refuses facts from a save that do not fit its map or its systems.
func (c *Colony) checkFacts() error {
	bounds := c.truth.Bounds()
	switch {
	case len(c.FirstSurface) != bounds.Width():
		return errors.New("the surface is not as wide as the map")
	case c.Has(Economy) && (len(c.Books.Days) == 0 || !c.truth.Marked(c.truth.Depot(), world.Seen)):
		return errors.New("the ledger has no page, or the depot has not been seen")
	case slices.ContainsFunc(c.Books.Trades, func(t trade) bool { return t.Glut < 0 }):
		return errors.New("a market is less than empty")
	case slices.ContainsFunc(c.Creaking, func(creak Creak) bool { return creak.Span.Empty() || bounds.Clip(creak.Span) != creak.Span }):
		return errors.New("a roof creaks off the map")
	}
	return nil
}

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
