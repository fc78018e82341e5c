package saves

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"wheal/game"
	"wheal/saves/internal/archive"
)

// An Entry is one line in a list of saves.
type Entry struct {
	Name          string
	About         string    // what a built-in scenario asks of the player
	Saved         time.Time // zero for a sample
	Tick, Workers int
	Sample        bool   // it is built into the program
	Problem       string // why it will not open, if its header is bad
	path          string
}

// Open loads the entry's colony.
func (e Entry) Open() (*game.Colony, error) {
	if e.Sample {
		colony, err := openBuiltIn(e.path)
		return colony, about(e.Name, err)
	}
	file, err := read(e.path)
	if err != nil {
		return nil, about(e.Name, err)
	}
	colony, err := resume(file)
	return colony, about(e.Name, err)
}

func entryAt(path string, info fs.FileInfo) Entry {
	base := filepath.Base(path)
	e := Entry{Name: strings.TrimSuffix(base, filepath.Ext(base)), Saved: info.ModTime(), path: path}
	header, err := readHeader(path, info.Size())
	if err != nil {
		e.Problem = cause(err).Error()
		return e
	}
	// A file that was copied in or renamed goes by its own name.
	if fileName(header.Name) == base {
		e.Name = header.Name
	}
	e.Tick, e.Workers = header.Tick, header.Workers
	return e
}

func readHeader(path string, size int64) (archive.Header, error) {
	f, err := os.Open(path)
	if err != nil {
		return archive.Header{}, err
	}
	defer func() { _ = f.Close() }()
	save, err := archive.Open(f, size)
	if err != nil {
		return archive.Header{}, err
	}
	return save.Header, nil
}
