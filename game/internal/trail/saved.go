package trail

import "github.com/fxamacker/cbor/v2"

// The intervals between checkpoints grow, so no colony comes near these.
const mostCheckpoints, mostSums = 1024, 256

// Decode reads the trail of a colony that has reached a tick. A trail only explains faults, so one
// that is missing or does not fit is no reason to refuse a save: a new one begins there instead.
func Decode(data []byte, tick int) Trail {
	var t Trail
	mode, err := cbor.DecOptions{MaxArrayElements: mostCheckpoints, MaxMapPairs: mostSums}.DecMode()
	if err != nil || mode.Unmarshal(data, &t) != nil || t.First < 0 || len(t.Entries) != t.count(tick)*entrySize || t.Checked() > max(tick, t.First) {
		return Trail{First: tick}
	}
	return t
}
