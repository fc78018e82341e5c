package saves

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"wheal/game"
)

const extension = ".wheal"

// A Library is a folder of saves, known by the names that the player gave them.
type Library struct{ dir string }

// UserLibrary returns the library in the user's config folder, which is made at the first save.
func UserLibrary() (Library, error) {
	config, err := os.UserConfigDir()
	if err != nil {
		return Library{}, fmt.Errorf("there is no folder for saves: %w", err)
	}
	return LibraryAt(filepath.Join(config, "wheal", "saves")), nil
}

// LibraryAt returns the library in a folder, which need not exist yet.
func LibraryAt(dir string) Library { return Library{dir} }

// List returns the saves, newest first. It reads only their headers.
func (l Library) List() ([]Entry, error) {
	files, err := os.ReadDir(l.dir)
	if err != nil && !errors.Is(err, os.ErrNotExist) {
		return nil, about(l.dir, err)
	}
	var entries []Entry
	for _, file := range files {
		if !strings.EqualFold(filepath.Ext(file.Name()), extension) {
			continue
		}
		path := filepath.Join(l.dir, file.Name())
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
			entries = append(entries, entryAt(path, info))
		}
	}
	slices.SortStableFunc(entries, func(a, b Entry) int { return b.Saved.Compare(a.Saved) })
	return entries, nil
}

// Save writes a colony under any name but a blank one, and replaces only a save of that very name.
func (l Library) Save(name string, c *game.Colony) error {
	if l.dir == "" {
		return errors.New("there is no folder for saves")
	}
	if strings.TrimSpace(name) == "" {
		return errors.New("a save needs a name")
	}
	if err := os.MkdirAll(l.dir, 0o755); err != nil {
		return cannotSave(l.dir, err)
	}
	return write(filepath.Join(l.dir, fileName(name)), name, c)
}

// Has reports whether saving under that name would replace a save.
func (l Library) Has(name string) bool {
	_, err := os.Stat(filepath.Join(l.dir, fileName(name)))
	return err == nil
}

// fileName keeps the plain letters and digits of a name, for someone who looks in the folder.
// The hash keeps apart names that differ in any other way, even where files ignore case, and
// means that no file is called by a name that Windows reserves.
func fileName(name string) string {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < '0' || r > '9')
	})
	return fmt.Sprintf("%.40s-%.8x%s", cmp.Or(strings.Join(words, "-"), "save"), sha256.Sum256([]byte(name)), extension)
}
