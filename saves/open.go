// Package saves reads scenario files, and reads and writes saved colonies.
// Its errors begin with the name of the file.
package saves

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"wheal/game"
	"wheal/game/script"
	"wheal/saves/internal/archive"
	"wheal/saves/internal/scenario"
)

// Open returns the colony in a scenario or a save, which it tells apart by content.
func Open(path string) (*game.Colony, error) {
	file, err := read(path)
	if err != nil {
		return nil, about(path, err)
	}
	colony, err := load(file, folderOf(path))
	return colony, about(path, err)
}

func load(file []byte, beside scenario.Folder) (*game.Colony, error) {
	if archive.Is(file) {
		return resume(file)
	}
	return scenario.Load(file, beside)
}

// folderOf reads the files beside a scenario, and follows no link out of its folder.
func folderOf(path string) scenario.Folder {
	return func(name string) ([]byte, error) {
		root, err := os.OpenRoot(filepath.Dir(path))
		if err != nil {
			return nil, cause(err)
		}
		defer func() { _ = root.Close() }()
		// A pipe would never answer. The factor of two is for UTF-16.
		if info, err := root.Stat(name); err == nil && (!info.Mode().IsRegular() || info.Size() > 2*script.MaxSource) {
			return nil, fmt.Errorf("a script is an ordinary file of at most %d KiB", script.MaxSource>>10)
		}
		file, err := root.ReadFile(name)
		return file, cause(err)
	}
}

// IsSave reports whether the file at path can be read and is a save, sound or not.
func IsSave(path string) bool {
	file, err := read(path)
	return err == nil && archive.Is(file)
}

// Replay runs a save again from its beginning, and returns nil only if it reaches the saved state.
func Replay(path string, progress func(tick, last int)) error {
	file, err := read(path)
	if err != nil {
		return about(path, err)
	}
	if !archive.Is(file) {
		return about(path, errors.New("this is not a save, and only a save can be replayed"))
	}
	record, err := unpack(file)
	if err != nil {
		return about(path, err)
	}
	return about(path, game.Replay(record, progress))
}

func resume(file []byte) (*game.Colony, error) {
	record, err := unpack(file)
	if err != nil {
		return nil, err
	}
	colony, err := game.Restore(record)
	if err != nil {
		return nil, fmt.Errorf("the save is damaged: %w", err)
	}
	return colony, nil
}

func unpack(file []byte) (game.Record, error) {
	save, err := archive.Open(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		return game.Record{}, err
	}
	return save.Record()
}

// read refuses a large file unread. A pipe has no size to ask for, so the read is bounded too.
func read(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }()
	if info, err := f.Stat(); err == nil && info.Size() > archive.MaxFile {
		return nil, archive.ErrTooLarge
	}
	file, err := io.ReadAll(io.LimitReader(f, archive.MaxFile+1))
	switch {
	case err != nil:
		return nil, err
	case len(file) > archive.MaxFile:
		return nil, archive.ErrTooLarge
	case len(file) == 0:
		return nil, errors.New("the file is empty")
	}
	return file, nil
}

// about puts the file's name before an error, if there is one.
func about(name string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", name, cause(err))
}

// cause drops the system call and path from a file error, so that the file is named only once.
func cause(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return failed.Err
	}
	return err
}
