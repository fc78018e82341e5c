package ui

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
)

func TestAnEditedScriptIsReloaded(t *testing.T) {
	file := filepath.Join(t.TempDir(), "scenario.toml")
	setGoal := func(text string) {
		scenario := fmt.Sprintf("map = 'D.w.'\nscript = '''\ndef tick(state):\n    goal('it', %q)\n'''\n", text)
		if err := os.WriteFile(file, []byte(scenario), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	setGoal("Dig")
	p := sitDown(t, file)
	p.read("Dig")
	setGoal("Think again")
	p.read("Think again")
}
