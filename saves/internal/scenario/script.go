package scenario

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"wheal/game/script"
)

// A Folder reads a file that lies beside a scenario.
type Folder func(name string) ([]byte, error)

// A Script is a scenario's script, and where it was found.
type Script struct {
	Text string // empty if there is none
	File string // within the scenario's folder; empty if it is written in the scenario
}

// ReadScript reads no more of a scenario than its script. It gives the file's name even with an error.
func ReadScript(file []byte, beside Folder) (Script, error) {
	root, err := parse(file)
	if err != nil {
		return Script{}, err
	}
	s := readScript(root, beside)
	return s, root.source.err
}

// Blame names the script's file before an error that is on one of its lines.
func (s Script) Blame(err error) error {
	if _, inScript := errors.AsType[*script.Error](err); inScript && s.File != "" {
		return fmt.Errorf("%s: %w", s.File, err)
	}
	return err
}

func readScript(root value, beside Folder) (s Script) {
	inline, isInline := root.table()["script"]
	name, isFile := root.table()["script_file"]
	switch {
	case isInline && isFile:
		root.child("script_file", name).failf("a scenario has script or script_file, and not both")
	case isInline:
		// Blank lines stand for what is above it, so that an error has the line of the scenario.
		v := root.child("script", inline)
		s.Text = strings.Repeat("\n", v.source.line(v.path, 1)-1) + v.text()
	case isFile:
		s = readScriptFile(root.child("script_file", name), beside)
	}
	s.Text = strings.ReplaceAll(s.Text, "\r\n", "\n")
	return s
}

func readScriptFile(v value, beside Folder) Script {
	name := v.text()
	if !filepath.IsLocal(name) {
		v.failf("%q is not within the scenario's folder", name)
		return Script{}
	}
	text, err := beside(name)
	if err == nil {
		text, err = decode(text)
	}
	if err != nil {
		v.failf("%s: %w", name, err)
	}
	return Script{string(text), name}
}
