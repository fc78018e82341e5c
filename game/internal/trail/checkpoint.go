package trail

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"maps"
	"math"
	"slices"

	"github.com/fxamacker/cbor/v2"
)

// A Checkpoint covers the whole of a state, with a sum for each of its fields and for each of theirs.
type Checkpoint struct {
	Tick int
	Sums map[string]uint32 // by a name such as Work.Heaps
}

// Checked returns the tick of the last checkpoint or, if there is none, of the beginning.
func (t *Trail) Checked() int {
	if len(t.Checkpoints) == 0 {
		return t.First
	}
	return t.Checkpoints[len(t.Checkpoints)-1].Tick
}

// Check adds a checkpoint of a state, which is a CBOR map.
func (t *Trail) Check(tick int, state []byte) {
	sums := map[string]uint32{}
	for name, field := range fieldsOf(state) {
		inner := fieldsOf(field)
		if inner == nil {
			sums[name] = crc32.ChecksumIEEE(field)
		}
		for innerName, data := range inner {
			sums[name+"."+innerName] = crc32.ChecksumIEEE(data)
		}
	}
	t.Checkpoints = append(t.Checkpoints, Checkpoint{tick, sums})
}

var anyLength, _ = cbor.DecOptions{MaxArrayElements: math.MaxInt32}.DecMode()

// fieldsOf returns nil for what is not a map with names for keys.
func fieldsOf(data []byte) (fields map[string]cbor.RawMessage) {
	if anyLength.Unmarshal(data, &fields) != nil {
		return nil
	}
	return fields
}

func elementsOf(data []byte) (elements []cbor.RawMessage) {
	if anyLength.Unmarshal(data, &elements) != nil {
		return nil
	}
	return elements
}

func namesIn[T any](a, b map[string]T) []string {
	names := slices.AppendSeq(slices.Collect(maps.Keys(a)), maps.Keys(b))
	slices.Sort(names)
	return slices.Compact(names)
}

// appendDifferences appends the paths at which two CBOR values differ. In a list it stops at the first.
func appendDifferences(dst []string, path string, a, b []byte) []string {
	if bytes.Equal(a, b) {
		return dst
	}
	if ours, theirs := fieldsOf(a), fieldsOf(b); ours != nil && theirs != nil {
		if path != "" {
			path += "."
		}
		for _, name := range namesIn(ours, theirs) {
			dst = appendDifferences(dst, path+name, ours[name], theirs[name])
		}
		return dst
	}
	ours, theirs := elementsOf(a), elementsOf(b)
	for n := range min(len(ours), len(theirs)) {
		if !bytes.Equal(ours[n], theirs[n]) {
			return appendDifferences(dst, fmt.Sprintf("%s[%d]", path, n), ours[n], theirs[n])
		}
	}
	return append(dst, path)
}
