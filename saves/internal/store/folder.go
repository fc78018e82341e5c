package store

import (
	"errors"
	"os"
	"path/filepath"
	"time"
)

// A Folder is the store at a path, which is made at the first write.
type Folder string

// List leaves out all but ordinary files, and links to them.
func (f Folder) List() (items []Item, err error) {
	files, err := os.ReadDir(string(f))
	if err != nil && !errors.Is(err, os.ErrNotExist) {
		return nil, err
	}
	for _, file := range files {
		if info, err := os.Stat(f.Where(file.Name())); err == nil && info.Mode().IsRegular() {
			items = append(items, Item{file.Name(), info.ModTime()})
		}
	}
	return items, nil
}

type diskFile struct {
	*os.File
	size int64
}

func (d diskFile) Size() int64 { return d.size }

// Open reads nothing yet.
func (f Folder) Open(name string) (File, error) {
	file, err := os.Open(f.Where(name))
	if err != nil {
		return nil, err
	}
	info, err := file.Stat()
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return diskFile{file, info.Size()}, nil
}

// Write is WriteFile.
func (f Folder) Write(name string, data []byte, date time.Time) error {
	if err := os.MkdirAll(string(f), 0o755); err != nil {
		return err
	}
	return WriteFile(f.Where(name), data, date)
}

// Remove removes a link, and not the file behind it.
func (f Folder) Remove(name string) error { return os.Remove(f.Where(name)) }

// Where returns the file's path.
func (f Folder) Where(name string) string { return filepath.Join(string(f), name) }
