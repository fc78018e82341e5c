package saves

import (
	"bytes"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"runtime/metrics"
	"strings"
	"testing"

	"wheal/game"
	"wheal/saves/internal/archive"
	"wheal/saves/internal/migrate"
	"wheal/saves/internal/scenario"
)

// specimens returns saves that between them have every part of the state, the smallest first.
func specimens(t testing.TB) (all []*specimen) {
	for _, tick := range []int{0, 60, fixtureTick, 900} {
		all = append(all, dissect(t, archive.Take(busyColony(t, tick))))
	}
	for _, moment := range []string{"flood", "journey", "campaign"} {
		colony, err := Open(fmt.Sprintf("testdata/formats/%d-%s.wheal", migrate.Format(), moment))
		check(t, err)
		all = append(all, dissect(t, archive.Take(colony)))
	}
	return all
}

// FuzzSave takes an input that begins as a zip does for a file. Any other is a list of edits to the
// state and log of a busy colony, which is then packed properly, so that it gets past the checksums.
func FuzzSave(f *testing.F) {
	all := specimens(f)
	f.Add(all[0].mutant(f))
	for n := range 64 {
		f.Add([]byte{byte(n), byte(n % 2), byte(n * 37), byte(n), byte(n % changes)})
	}
	f.Fuzz(func(t *testing.T, input []byte) {
		if len(input) > 0 && !archive.Is(input) {
			var edits []edit
			for b := input[1:]; len(b) >= 4 && len(edits) < 8; b = b[4:] {
				edits = append(edits, edit{int(b[0])<<8 | int(b[1]), int(b[2]), int(b[3])})
			}
			input = all[int(input[0])%len(all)].mutant(t, edits...)
		}
		tryToLoad(t, input, resume)
	})
}

func FuzzScenario(f *testing.F) {
	paths, err := filepath.Glob("testdata/scenarios/basics/*.toml")
	check(f, err)
	for _, path := range append(paths, "testdata/formats/colony.toml") {
		file, err := os.ReadFile(path)
		check(f, err)
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		tryToLoad(t, file, func(file []byte) (*game.Colony, error) {
			return scenario.Load(file, func(string) ([]byte, error) { return nil, fs.ErrNotExist }, scenario.Mods{})
		})
	})
}

func allocated() uint64 {
	sample := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}

// tryToLoad expects a refusal, or a colony that passes the check, plays on, and can be saved again.
// Either way, a small file must take little memory.
func tryToLoad(t *testing.T, file []byte, load func([]byte) (*game.Colony, error)) {
	const ticks, mostMemory, mostPerByte = 45, 32 << 20, 2000
	before := allocated()
	colony, err := load(file)
	if used := allocated() - before; used > mostMemory+mostPerByte*uint64(len(file)) {
		t.Errorf("reading %d bytes allocated %d", len(file), used)
	}
	if err != nil {
		return
	}
	check(t, colony.Verify())
	record := colony.Record()
	again, err := game.Restore(record)
	if check(t, err); !bytes.Equal(again.Record().State, record.State) {
		t.Error("saved and loaded again, it is another colony")
	}
	for range ticks {
		colony.Step()
	}
	colony.Report()
}

// Any of these would crash or hang the game.
func TestCraftedSavesAreRefused(t *testing.T) {
	s := dissect(t, archive.Take(busyColony(t, 60)))
	_, err := resume(s.mutant(t))
	check(t, err)
	for kind, value := range map[string]any{
		".state.Work.Piles[].Accepts":           []byte{200},
		".state.Work.Heaps[].Kind":              200,
		".state.Crew.Workers[].Body.Velocity.Y": int64(math.MinInt64),
		".state.Governor.MaximumInterval":       int64(1 << 48),
		".state.Surface[]":                      int64(1 << 40),
	} {
		p := s.places[kind][0]
		sound := p.get()
		p.set(value)
		if _, err := resume(s.mutant(t)); err == nil {
			t.Errorf("a save loads with %s = %v", kind, value)
		}
		p.set(sound)
	}
}

func TestNoPlaceOffTheMapCrashesALoad(t *testing.T) {
	tried := tryInEachKindOfPlace(t, -5000, func(kind string) bool { return strings.HasSuffix(kind, ".Y") })
	if !tried[".state.Work.Piles[].At.Y"] {
		t.Errorf("only these were tried: %v", tried)
	}
}

// A number that nothing bounds may be the length of a loop or of a list.
func TestNoVastNumberHangsALoad(t *testing.T) {
	tried := tryInEachKindOfPlace(t, 1<<48, func(string) bool { return true })
	if !tried[".state.Governor.MaximumInterval"] {
		t.Errorf("only these were tried: %v", tried)
	}
}

// tryInEachKindOfPlace loads a save for each wanted kind of place that holds a number, with another number there.
func tryInEachKindOfPlace(t *testing.T, number int64, wanted func(kind string) bool) (tried map[string]bool) {
	tried = map[string]bool{}
	for _, s := range specimens(t) {
		for _, kind := range s.kinds {
			p := s.places[kind][0]
			if _, isNumber := p.get().(int64); tried[kind] || !isNumber || !wanted(kind) {
				continue
			}
			tried[kind] = true
			t.Run(kind, func(t *testing.T) {
				defer p.set(p.get())
				p.set(number)
				tryToLoad(t, s.mutant(t), resume)
			})
		}
	}
	return tried
}
