package saves

import (
	"bytes"
	"embed"
	"io/fs"

	"wheal/saves/internal/archive"
	"wheal/saves/internal/scenario"
)

//go:generate go run ./internal/mksamples samples

//go:embed samples scenarios
var builtIn embed.FS

// Samples lists the colonies that ship in the program, the simplest first.
func Samples() []Entry {
	paths, _ := fs.Glob(builtIn, "samples/*"+extension) // only a bad pattern fails
	entries := make([]Entry, len(paths))
	for i, path := range paths {
		entries[i] = Entry{Name: path, Sample: true, file: path}
		file, _ := builtIn.ReadFile(path) // a missing file shows as a damaged save
		save, err := archive.Open(bytes.NewReader(file), int64(len(file)))
		if err != nil {
			entries[i].Problem = err.Error()
			continue
		}
		entries[i].Name, entries[i].Tick, entries[i].Workers = save.Header.Name, save.Header.Tick, save.Header.Workers
	}
	return entries
}

// Scenarios lists the scripted scenarios that ship in the program: the tutorial, and then the challenges.
func Scenarios() []Entry {
	paths, _ := fs.Glob(builtIn, "scenarios/*.toml") // only a bad pattern fails
	entries := make([]Entry, len(paths))
	for i, path := range paths {
		file, _ := builtIn.ReadFile(path) // it has just been listed
		name, about, err := scenario.Describe(file)
		entries[i] = Entry{Name: name, About: about, Sample: true, file: path}
		if err != nil {
			entries[i].Name, entries[i].Problem = path, err.Error()
		}
	}
	return entries
}

func builtInScript(name string) ([]byte, error) { return builtIn.ReadFile("scenarios/" + name) }
