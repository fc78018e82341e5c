// Package store keeps files by name: in a folder on a desktop, and in local storage in a browser.
package store

import (
	"io"
	"time"
)

// A Store holds files under plain names. Its methods may be called from any goroutine.
type Store interface {
	// List returns every file, by name. A store that has never been written to is empty.
	List() ([]Item, error)
	// Open returns an error that is fs.ErrNotExist if there is no such file.
	Open(name string) (File, error)
	// Write makes or replaces a file. If it fails or is cut off, what was there is as it was.
	Write(name string, data []byte, date time.Time) error
	Remove(name string) error
	// Where tells a person where to find a file.
	Where(name string) string
}

// An Item is a file as it is listed.
type Item struct {
	Name string
	Date time.Time
}

// A File is open for reading.
type File interface {
	io.ReaderAt
	io.Closer
	Size() int64
}
