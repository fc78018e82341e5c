package saves

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"wheal/game/script"
	"wheal/saves/internal/archive"
	"wheal/saves/internal/scenario"
)

// folderOf reads the files beside a scenario, and follows no link out of its folder.
func folderOf(path string) scenario.Folder {
	return func(name string) ([]byte, error) {
		root, err := os.OpenRoot(filepath.Dir(path))
		if err != nil {
			return nil, cause(err)
		}
		defer func() { _ = root.Close() }()
		if info, err := root.Stat(name); err == nil && !couldBeScript(info) {
			return nil, errNoScript
		}
		file, err := root.ReadFile(name)
		return file, cause(err)
	}
}

func readScript(fsys fs.FS, name string) ([]byte, error) {
	if info, err := fs.Stat(fsys, name); err == nil && !couldBeScript(info) {
		return nil, errNoScript
	}
	file, err := fs.ReadFile(fsys, name)
	return file, cause(err)
}

// couldBeScript keeps out a pipe, which would never answer. The factor of two is for UTF-16.
func couldBeScript(info fs.FileInfo) bool {
	return info.Mode().IsRegular() && info.Size() <= 2*script.MaxSource
}

var errNoScript = fmt.Errorf("a script is an ordinary file of at most %d KiB", script.MaxSource>>10)

func read(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	return readWhole(f)
}

func readIn(fsys fs.FS, name string) ([]byte, error) {
	f, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	return readWhole(f)
}

// readWhole closes f. It refuses a large file unread; a pipe has no size to ask for, so the read is bounded too.
func readWhole(f fs.File) ([]byte, error) {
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
	if failed, ok := errors.AsType[*os.LinkError](err); ok {
		return failed.Err
	}
	return err
}
