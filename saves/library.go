package saves

import (
	"errors"
	"path"
	"runtime"
	"slices"
	"strings"
	"time"

	"wheal/game"
	"wheal/saves/internal/store"
)

// A Library is the player's saves, known by the names that the player gave them. The zero Library
// is empty, and refuses to save. Its methods may be called from any goroutine.
type Library struct{ store store.Store }

// UserLibrary returns the library in the user's config folder, which is made at the first save,
// or the one in the browser.
func UserLibrary() (Library, error) {
	s, err := store.User()
	return Library{s}, err
}

// LibraryAt returns the library in a folder, which need not exist yet.
func LibraryAt(dir string) Library {
	if dir == "" {
		return Library{}
	}
	return Library{store.Folder(dir)}
}

// List returns the saves, newest first. It reads only their headers.
func (l Library) List() (entries []Entry, err error) {
	items, err := l.items()
	for _, item := range items {
		entries = append(entries, l.entryFor(item))
	}
	return entries, err
}

// items returns the files that are saves, newest first.
func (l Library) items() ([]store.Item, error) {
	if l.store == nil {
		return nil, nil
	}
	items, err := l.store.List()
	items = slices.DeleteFunc(items, func(item store.Item) bool { return !strings.EqualFold(path.Ext(item.Name), extension) })
	slices.Reverse(items) // so that of two turns with one date, the later is first
	slices.SortStableFunc(items, func(a, b store.Item) int { return b.Date.Compare(a.Date) })
	return items, about(l.store.Where(""), err)
}

// Save writes a snapshot under any name but a blank one, and replaces only a save of that very name.
func (l Library) Save(name string, s Snapshot) error { return l.saveDated(name, s, time.Now()) }

func (l Library) saveDated(name string, s Snapshot, date time.Time) error {
	if strings.TrimSpace(name) == "" {
		return errors.New("a save needs a name")
	}
	return l.write(fileName(name), name, s, date)
}

func (l Library) write(file, name string, s Snapshot, date time.Time) error {
	if l.store == nil {
		return errors.New("there is no folder for saves")
	}
	if runtime.GOOS == "js" {
		s.save.Record.Trail = nil // it is most of a long game's save, and a browser has little room
	}
	packed, err := s.pack(name)
	if err == nil {
		err = l.store.Write(file, packed, date)
	}
	return cannotSave(l.store.Where(""), err)
}

// Has reports whether saving under that name would replace a save.
func (l Library) Has(name string) bool {
	if l.store == nil {
		return false
	}
	f, err := l.store.Open(fileName(name))
	if err == nil {
		_ = f.Close() // it was not read
	}
	return err == nil
}

// Before returns the save to offer in place of one that will not open, and its colony: the newest
// older one that does open, of the same colony if there is one. The colony is nil if none opens.
func (l Library) Before(damaged Entry) (Entry, *game.Colony) {
	entries, _ := l.List() // what cannot be listed cannot be offered
	at := slices.IndexFunc(entries, func(e Entry) bool { return e.file == damaged.file })
	if at < 0 {
		return Entry{}, nil
	}
	for _, same := range []bool{true, false} {
		for _, e := range entries[at+1:] {
			if (e.origin == damaged.origin) != same {
				continue
			}
			if colony, err := e.Open(); err == nil {
				return e, colony
			}
		}
	}
	return Entry{}, nil
}
