package game

import (
	"crypto/sha256"
	"encoding/hex"

	"github.com/fxamacker/cbor/v2"

	"wheal/game/internal/foreman"
	"wheal/game/internal/wary"
	"wheal/npc"
	"wheal/npc/wild"
	"wheal/workmgr"
	"wheal/world"
)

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
	Foreman  *foreman.State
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
	decoding wary.Decoder
)

func (c *Colony) encodeState() []byte {
	s := state{c.facts, c.Tick(), c.truth.Rows(), c.tiles.Marks(), nil, c.work.State(), c.crew.State(), c.wildlife.State(), c.saveScript(), c.saveForeman()}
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
