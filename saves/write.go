package saves

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"

	"wheal/game"
	"wheal/saves/internal/archive"
)

// Write saves a colony at exactly that path. If it fails, what was there is as it was.
func Write(path string, c *game.Colony) error { return write(path, "", c) }

func write(path, name string, c *game.Colony) error {
	if err := CheckWritable(path); err != nil {
		return err
	}
	file, err := archive.Pack(name, c)
	if err == nil {
		err = atomic.WriteFile(behindLinks(path), bytes.NewReader(file))
	}
	return cannotSave(path, err)
}

// CheckWritable says why Write would fail at path, so that a caller can learn it before long
// work. It changes nothing there.
func CheckWritable(path string) error {
	if _, name := filepath.Split(path); name == "" {
		return fmt.Errorf("cannot save at %q: that is not the name of a file", path)
	}
	return cannotSave(path, probe(behindLinks(path)))
}

func probe(path string) error {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, os.ErrNotExist):
	case err != nil:
		return err
	case info.IsDir():
		return errors.New("it is a folder")
	case !info.Mode().IsRegular():
		return errors.New("it is not an ordinary file") // a rename would replace the device or pipe
	case info.Mode()&0o200 == 0:
		return errors.New("it is read-only")
	}
	// An atomic write starts with a temporary file of this name.
	folder, name := filepath.Split(path)
	temporary, err := os.CreateTemp(folder+".", name)
	if err != nil {
		return err
	}
	return errors.Join(temporary.Close(), os.Remove(temporary.Name()))
}

// behindLinks lets a write replace the file that a symbolic link leads to, and not the link.
func behindLinks(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}

func cannotSave(path string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: cannot save here: %w", path, cause(err))
}
