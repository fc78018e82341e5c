package trail

import (
	"fmt"
	"slices"
	"strings"
)

// A Divergence says where a replay has left the game that was recorded.
type Divergence struct {
	After, By int      // nothing differed that was compared at the first tick, and something did at the second
	Parts     []string // that differ
}

func (d *Divergence) Error() string {
	const mostNamed = 4
	when := fmt.Sprintf("at tick %d", d.By)
	if d.After < d.By-1 {
		when = fmt.Sprintf("between ticks %d and %d", d.After+1, d.By)
	}
	if len(d.Parts) == 0 {
		return "the replay diverged " + when
	}
	where := strings.Join(d.Parts[:min(len(d.Parts), mostNamed)], ", ")
	if len(d.Parts) > mostNamed {
		where += fmt.Sprintf(" and %d more", len(d.Parts)-mostNamed)
	}
	return fmt.Sprintf("the replay diverged %s, in %s", when, where)
}

// Compare holds a replay's trail, which has just reached a tick, against the recorded one, and
// returns nil if they agree. To name the parts it goes on until each has had its turn, and longer if none
// has shown: step must run one more tick, or report false at the end of the record.
func (t *Trail) Compare(recorded *Trail, tick int, step func() bool) *Divergence {
	first := t.count(tick) - 1
	if first < t.count(tick-1) || t.entry(first) == recorded.entry(first) {
		return t.compareCheckpoint(recorded, tick)
	}
	d := &Divergence{After: tick - 1, By: tick}
	if first >= exactTicks {
		d.After = tick - sparseTicks
	}
	for n := first; n < first+int(parts) || len(d.Parts) == 0 && n < first+3*int(parts); n++ {
		for len(t.Entries) <= n*entrySize {
			if !step() {
				d.blame(func(p Part) bool { return t.Running[p] != recorded.Running[p] })
				return d
			}
		}
		d.blame(func(p Part) bool {
			return p == Part(n)%parts && t.entry(n)[entrySize-1] != recorded.entry(n)[entrySize-1]
		})
	}
	return d
}

func (t *Trail) entry(n int) [entrySize]byte { return [entrySize]byte(t.Entries[n*entrySize:]) }

func (d *Divergence) blame(differs func(Part) bool) {
	for p, name := range partNames {
		if differs(Part(p)) && !slices.Contains(d.Parts, name) {
			d.Parts = append(d.Parts, name)
		}
	}
}

func (t *Trail) compareCheckpoint(recorded *Trail, tick int) *Divergence {
	n := len(t.Checkpoints) - 1
	if n < 0 || t.Checked() != tick || n >= len(recorded.Checkpoints) || recorded.Checkpoints[n].Tick != tick {
		return nil
	}
	ours, theirs := t.Checkpoints[n].Sums, recorded.Checkpoints[n].Sums
	names := slices.DeleteFunc(namesIn(ours, theirs), func(name string) bool { return ours[name] == theirs[name] })
	if len(names) == 0 {
		return nil
	}
	return &Divergence{t.agreedUntil(n), tick, names}
}

// agreedUntil returns the tick of the last of so many checkpoints, or else one before any.
func (t *Trail) agreedUntil(checkpoints int) int {
	if checkpoints == 0 {
		return -1
	}
	return t.Checkpoints[checkpoints-1].Tick
}

// CompareEnd holds the state that a replay has ended in against the saved one, and returns nil if they are equal.
func (t *Trail) CompareEnd(tick int, state, saved []byte) *Divergence {
	paths := appendDifferences(nil, "", state, saved)
	if len(paths) == 0 {
		return nil
	}
	return &Divergence{t.agreedUntil(len(t.Checkpoints)), tick, paths}
}
