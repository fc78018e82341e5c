// Package autosave saves the colony being played without being asked: as time goes by, when it is
// left, and after a panic.
package autosave

import (
	"cmp"
	"fmt"
	"image"

	"wheal/game"
	"wheal/saves"
	"wheal/ui/internal/play"
	"wheal/ui/internal/words"
)

// A Keeper looks after the present of one session. A nil Keeper does nothing.
type Keeper struct {
	library    saves.Library
	session    *play.Session
	photograph func() image.Image
	interval   int // frames from one autosave to the next

	frames  int
	picture image.Image
	last    saves.Snapshot // where a rescue starts from
	taken   moment         // of last
	unkept  bool           // last is still to be written
	writing chan error     // nil unless a write is under way
}

// A moment tells one state of a session from another, with no need to encode either.
type moment struct {
	colony      *game.Colony
	tick, edits int
}

// New starts to keep a session, every so many frames. photograph gives the thumbnails, and is called
// only by Frame and Photograph.
func New(library saves.Library, session *play.Session, photograph func() image.Image, interval int) *Keeper {
	k := &Keeper{library: library, session: session, photograph: photograph, interval: interval}
	k.take()
	return k
}

func (k *Keeper) now() moment {
	return moment{k.session.Present(), k.session.Present().Tick(), k.session.Edits()}
}

func (k *Keeper) name() string {
	return cmp.Or(k.session.SaveName, words.ColonyName(k.session.Present()))
}

func (k *Keeper) take() {
	k.last, k.taken = saves.Take(k.session.Present()), k.now()
	k.last.Thumbnail = k.picture
}

func (k *Keeper) behind() bool { return k.session.Unsaved() && (k.unkept || k.taken != k.now()) }

// Photograph renews the picture that the next autosave will have, unless the past is on the screen.
func (k *Keeper) Photograph() {
	if k != nil && !k.session.InPast() {
		k.picture = k.photograph()
	}
}

// Frame must be called once a frame. It never waits for a disk, and returns the error of an
// autosave that has just failed.
func (k *Keeper) Frame() error {
	if k == nil {
		return nil
	}
	if k.taken.colony != k.session.Present() { // a branch, which the last snapshot may not lead to
		k.take()
		k.unkept = true
	}
	select {
	case err := <-k.writing:
		return k.finish(err)
	default:
	}
	// The picture and the snapshot each get a frame of their own.
	switch k.frames++; {
	case k.frames < k.interval-1 || k.writing != nil:
	case !k.behind():
		k.frames = 0
	case k.frames == k.interval-1:
		k.Photograph()
	default:
		k.begin()
	}
	return nil
}

func (k *Keeper) begin() {
	k.take()
	k.frames, k.writing = 0, make(chan error, 1)
	go func(done chan<- error, name string, s saves.Snapshot) { done <- k.library.Autosave(name, s) }(k.writing, k.name(), k.last)
}

func (k *Keeper) finish(err error) error {
	if k.writing, k.unkept = nil, err != nil; k.unkept {
		return fmt.Errorf("the autosave failed: %w", err)
	}
	return nil
}

// Flush autosaves whatever is not yet saved, and waits until it is written.
func (k *Keeper) Flush() error {
	if k == nil {
		return nil
	}
	if k.writing != nil {
		_ = k.finish(<-k.writing) // if it failed, it is tried again
	}
	if !k.behind() {
		return nil
	}
	k.begin()
	return k.finish(<-k.writing)
}

// Rescue writes a rescue save after a panic, and says where. That is nowhere if no colony is being played.
func (k *Keeper) Rescue() (where string, err error) {
	if k == nil {
		return "", nil
	}
	return k.library.Rescue(k.name(), k.session.Present(), k.last)
}
