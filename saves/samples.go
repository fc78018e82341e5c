package saves

import (
	"bytes"
	"embed"
	"io/fs"

	"wheal/saves/internal/archive"
)

//go:generate go run ./internal/mksamples samples

//go:embed samples
var samples embed.FS

// Samples lists the colonies that ship in the program, the simplest first.
func Samples() []Entry {
	paths, _ := fs.Glob(samples, "samples/*"+extension) // only a bad pattern fails
	entries := make([]Entry, len(paths))
	for i, path := range paths {
		entries[i] = Entry{Name: path, Sample: true, path: path}
		file, _ := samples.ReadFile(path) // a missing file shows as a damaged save
		save, err := archive.Open(bytes.NewReader(file), int64(len(file)))
		if err != nil {
			entries[i].Problem = err.Error()
			continue
		}
		entries[i].Name, entries[i].Tick, entries[i].Workers = save.Header.Name, save.Header.Tick, save.Header.Workers
	}
	return entries
}
