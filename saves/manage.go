package saves

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"time"

	"wheal/saves/internal/archive"
)

var errBuiltIn = errors.New("a sample is part of the game, and cannot be changed")

// Delete removes a save for good.
func (e Entry) Delete() error {
	if e.store == nil {
		return errBuiltIn
	}
	if err := e.store.Remove(e.file); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s: cannot be deleted: %w", e.Name, cause(err))
	}
	return nil
}

// Rename gives a save a name that no other has, and keeps its date. An autosave that is renamed
// becomes an ordinary save. The old file goes only when the new one is whole.
func (e Entry) Rename(name string) error {
	library := Library{e.store}
	switch {
	case e.store == nil:
		return errBuiltIn
	case fileName(name) == e.file:
		return nil
	case library.Has(name):
		return fmt.Errorf("there is already a save called “%s”", name)
	}
	file, err := e.contents()
	if err != nil {
		return about(e.Name, err)
	}
	save, err := unpack(file)
	if err != nil {
		return about(e.Name, err)
	}
	if err := library.saveDated(name, Snapshot{save: save}, e.Saved); err != nil {
		return err
	}
	return e.Delete()
}

// Add is Save that replaces nothing: it puts a number after a name that is taken, and returns the name used.
func (l Library) Add(name string, s Snapshot) (string, error) {
	free := name
	for n := 2; l.Has(free); n++ {
		free = fmt.Sprintf("%s (%d)", name, n)
	}
	return free, l.saveDated(free, s, time.Now())
}

// Import adds a file to the library if it is a save that loads, and returns the name used.
func (l Library) Import(fileName string, file []byte) (string, error) {
	if !archive.Is(file) {
		return "", about(fileName, errors.New("this is not a Wheal save"))
	}
	save, err := unpack(file)
	if err == nil {
		_, err = restore(save.Record)
	}
	if err != nil {
		return "", about(fileName, err)
	}
	return l.Add(cmp.Or(strings.TrimSpace(save.Name), strings.TrimSpace(stem(fileName)), "Imported"), Snapshot{save: save})
}
