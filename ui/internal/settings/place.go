//go:build !js

package settings

import (
	"bytes"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// UserPath returns the file beside the user's saves folder, or nothing if there is no such place.
func UserPath() string {
	config, err := os.UserConfigDir()
	if err != nil {
		return ""
	}
	return filepath.Join(config, "wheal", "settings.toml")
}

func readFile(path string) ([]byte, error) { return os.ReadFile(path) }

func writeFile(path string, text []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target // a link to a file that is kept elsewhere stays a link
	}
	return atomic.WriteFile(path, bytes.NewReader(text))
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func rename(from, to string) error { return os.Rename(from, to) }
