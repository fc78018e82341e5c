package workmgr

import (
	"fmt"

	"wheal/world"
	"wheal/world/sketch"
)

var lockKeys = [...]sketch.Key{
	JobLock:    {Ink: 0xffe060, Meaning: "Job: the tile being worked"},
	StanceLock: {Ink: 0x90f090, Meaning: "Stance: where the miner will stand"},
	ItemLock:   {Ink: 0xf090f0, Meaning: "Items to be fetched"},
	RoomLock:   {Ink: 0x80b0ff, Meaning: "Room kept for a load"},
	PlaceLock:  {Ink: 0xffa050, Meaning: "A bunk, a seat or mushrooms"},
}

// SketchLocks draws the reservations and the lockouts in view, with the names of those who have them.
func (m *Manager) SketchLocks(pad *sketch.Pad) {
	if !pad.On() {
		return
	}
	for _, key := range lockKeys {
		pad.Ink(key.Ink, key.Meaning)
	}
	barred, view := pad.Ink(0xff6050, "Lockout: failed there lately"), world.Between(pad.View())
	var locks []Lock
	for _, w := range m.workers {
		if w.Touches(view) {
			locks = m.AppendLocksOf(locks[:0], w)
			sketchLocksOf(pad, w, locks)
		}
		for _, out := range w.Lockouts {
			if out.Until > m.now() && view.Contains(out.At) {
				pad.Frame(out.At, out.At, barred)
				pad.Label(sketch.Centre(out.At), fmt.Sprintf("%s, %d s", w.Name, (out.Until-m.now()-1)/world.TicksPerSecond+1), barred)
			}
		}
	}
}

// sketchLocksOf names the first of a worker's locks that is in view, and strings the rest to it.
func sketchLocksOf(pad *sketch.Pad, w *Worker, locks []Lock) {
	named := false
	for i, lock := range locks {
		ink, here := lockKeys[lock.Kind].Ink, sketch.Centre(lock.At)
		if pad.Frame(lock.At, lock.At, ink); i > 0 && lock.At.Span(locks[i-1].At) <= world.ChunkSide/4 && named {
			pad.Line(sketch.Centre(locks[i-1].At), here, ink)
		} else if named = pad.Shows(lock.At); named {
			pad.Label(here, w.Name, ink)
		}
		pad.Dot(here, ink)
	}
}
