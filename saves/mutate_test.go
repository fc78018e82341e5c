package saves

import (
	"errors"
	"maps"
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/fxamacker/cbor/v2"

	"wheal/saves/internal/archive"
)

// A specimen is a save's documents as trees of values, which can be changed and yet stay good CBOR.
type specimen struct {
	save archive.Save
	tree map[string]any
	// Places are grouped by their keys, so that a rare field is chosen as often as a miner's position.
	kinds  []string
	places map[string][]place
}

type place struct {
	get func() any
	set func(any)
}

func dissect(t testing.TB, save archive.Save) *specimen {
	mode, err := cbor.DecOptions{DefaultMapType: reflect.TypeFor[map[string]any](), IntDec: cbor.IntDecConvertSignedOrBigInt}.DecMode()
	check(t, err)
	var state, log any
	check(t, errors.Join(mode.Unmarshal(save.Record.State, &state), mode.Unmarshal(save.Record.Log, &log)))
	s := &specimen{save: save, tree: map[string]any{"state": state, "log": log}, places: map[string][]place{}}
	s.index("", s.tree)
	s.kinds = slices.Sorted(maps.Keys(s.places))
	return s
}

func (s *specimen) index(kind string, value any) {
	switch value := value.(type) {
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			s.places[kind+"."+key] = append(s.places[kind+"."+key], place{func() any { return value[key] }, func(v any) { value[key] = v }})
			s.index(kind+"."+key, value[key])
		}
	case []any:
		for i := range value {
			s.places[kind+"[]"] = append(s.places[kind+"[]"], place{func() any { return value[i] }, func(v any) { value[i] = v }})
			s.index(kind+"[]", value[i])
		}
	}
}

// An edit is four bytes of the fuzzer's: which kind of place, which of them, and what to do to it.
type edit struct{ kind, place, change int }

// mutant returns the file of the save with some edits, and leaves the specimen as it was.
func (s *specimen) mutant(t testing.TB, edits ...edit) []byte {
	for _, e := range edits {
		places := s.places[s.kinds[e.kind%len(s.kinds)]]
		p := places[e.place%len(places)]
		defer p.set(p.get())
		p.set(changed(p.get(), e.change, places[(e.place+e.change)%len(places)].get()))
	}
	save := s.save
	var errs [2]error
	save.Record.State, errs[0] = cbor.Marshal(s.tree["state"])
	save.Record.Log, errs[1] = cbor.Marshal(s.tree["log"])
	file, err := save.Pack()
	check(t, errors.Join(errs[0], errs[1], err))
	return file
}

var awkward = []int64{0, -1, 1, 2, 11, 26, 255, 4096, 1 << 20, math.MaxInt32, math.MinInt32, 1 << 48, -1 << 48, math.MinInt64}

// changes is how many values of an edit's change it takes to try every sort.
const changes = 24

// changed returns something to put in a value's place. other is another value of its kind.
func changed(value any, change int, other any) any {
	switch change {
	case 0:
		return nil
	case 1, 2, 3:
		return other
	case 4:
		return 200
	}
	change -= 5
	switch value := value.(type) {
	case bool:
		return !value
	case int64:
		if change < len(awkward) {
			return awkward[change]
		}
		change -= len(awkward)
		return value + int64(change/2+1)*int64(1-change%2*2)
	case string:
		if change >= len(words) && value != "" { // a tile of the map, say
			return string(changed([]byte(value), change+5, nil).([]byte))
		}
		return words[change%len(words)]
	case []byte:
		if value = slices.Clone(value); len(value) > 0 {
			value[change*change%len(value)] = "\x00\x01\x03\x0f.#H=XbTME"[change%13]
		}
		return value
	case []any:
		i := change / 3 % max(len(value), 1)
		if len(value) == 0 || change == 0 {
			return make([]any, 1-min(len(value), 1))
		}
		return [][]any{slices.Concat(value[:i], value[i+1:]), slices.Concat(value, value[i:i+1]), slices.Concat(value[i:], value[:i])}[change%3]
	case map[string]any:
		// A key that is left out when it is empty can only be tried by adding it.
		value = maps.Clone(value)
		key := optionalKeys[change%len(optionalKeys)]
		value[key] = []any{map[string]any{}, true, 1, []any{nil}}[change/len(optionalKeys)%4]
		return value
	}
	return map[string]any{}
}

var words = []string{"", "timber", "meal", "mine", "ladder", "haul", "craft", "deliver", "stored", "site", "carried", "bunk", "needs,economy", "nearest"}

var optionalKeys = []string{"Job", "Claim", "Problem", "HeldBy", "Away", "GivingWay", "Fits", "Unfits", "Lent", "Child", "Stops", "Lockouts", "OldRanks"}
