// Package settings keeps the player's preferences in a TOML file.
package settings

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"

	"wheal/ui/internal/input"
)

// The limits of the settings, in percent.
const (
	Loudest    = 100
	LeastScale = 70
	MostScale  = 150
)

// Settings are the player's preferences.
type Settings struct {
	Volume        int // percent
	Scale         int // of the panels, in percent of what suits the screen
	FullScreen    bool
	PauseOnDanger bool
	Keys          input.Keymap
}

// Usual returns the settings of a player who has changed none.
func Usual() Settings {
	return Settings{Volume: 60, Scale: 100, PauseOnDanger: true, Keys: input.Keymap{}}
}

// A Store is where settings are kept.
type Store struct {
	Path      string // empty if there is nowhere
	Shortcuts []input.Shortcut
}

// UserPath returns the file beside the user's saves folder, or nothing if there is no such place.
func UserPath() string {
	config, err := os.UserConfigDir()
	if err != nil {
		return ""
	}
	return filepath.Join(config, "wheal", "settings.toml")
}

// Load reads the settings. It returns the usual ones if there is no file, and with any error.
func (st Store) Load() (Settings, error) {
	text, err := os.ReadFile(st.Path)
	if errors.Is(err, fs.ErrNotExist) {
		return Usual(), nil
	}
	if err != nil {
		return Usual(), err
	}
	s, err := decode(text, st.Shortcuts)
	if err != nil {
		return Usual(), fmt.Errorf("%s: %w", st.Path, err)
	}
	return s, nil
}

// Save writes the settings whole or not at all. A file that cannot be loaded is not overwritten but
// renamed, and keptAs is its new name.
func (st Store) Save(s Settings) (keptAs string, err error) {
	if st.Path == "" {
		return "", errors.New("there is no folder to keep settings in")
	}
	text, err := encode(s, st.Shortcuts)
	if err != nil {
		return "", err
	}
	if err := os.MkdirAll(filepath.Dir(st.Path), 0o755); err != nil {
		return "", err
	}
	if _, bad := st.Load(); bad != nil {
		if keptAs, err = st.setAside(); err != nil {
			return "", err
		}
	}
	path := st.Path
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target // a link to a file that is kept elsewhere stays a link
	}
	return keptAs, atomic.WriteFile(path, bytes.NewReader(text))
}

func (st Store) setAside() (name string, err error) {
	for n := 1; ; n++ {
		path := fmt.Sprintf("%s.bad%d", st.Path, n)
		if _, err := os.Lstat(path); err != nil {
			return filepath.Base(path), os.Rename(st.Path, path)
		}
	}
}
