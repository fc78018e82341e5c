package bt

// A Status is how a node stands. An action returns Running, Succeeded or Failed; anything else counts as Failed.
type Status uint8

// The values are stored in saves, so their order is fixed.
const (
	Idle      Status = iota // not yet reached, or aborted
	Running                 // on the active path
	Suspended               // pre-empted, with its progress kept
	Succeeded               // ended well when it was last reached
	Failed                  // ended badly when it was last reached
)

// String returns the status as a lower-case word.
func (s Status) String() string {
	if s > Failed {
		return "unknown"
	}
	return [...]string{"idle", "running", "suspended", "succeeded", "failed"}[s]
}

// begun reports whether the node has progress that must be continued or aborted.
func (s Status) begun() bool { return s == Running || s == Suspended }

func outcome(ok bool) Status {
	if ok {
		return Succeeded
	}
	return Failed
}
