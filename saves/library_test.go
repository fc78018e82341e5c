package saves

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"
)

func TestAnyNameIsSafeAndKeptApart(t *testing.T) {
	names := []string{
		"Dolcoath", "dolcoath", "Dolcoath ", "Dolcoath.", "a/b", `a\b`, "a-b", "../up", "..", "/", "CON", "nul.txt",
		"C:", "é", "e\u0301", "錫", "鉱", "a\x00b\n", "%s", strings.Repeat("x", 500), strings.Repeat("x", 501),
	}
	dir := filepath.Join(t.TempDir(), "not", "made", "yet")
	library := LibraryAt(dir)
	if entries, err := library.List(); err != nil || len(entries) > 0 {
		t.Fatalf("a new library lists %v, %v", entries, err)
	}
	for tick, name := range names {
		if library.Has(name) {
			t.Errorf("%q is there before it is saved", name)
		}
		if check(t, library.Save(name, Take(colonyAt(t, tick)))); !library.Has(name) {
			t.Errorf("%q is not there after it is saved", name)
		}
	}
	entries, err := library.List()
	if check(t, err); len(entries) != len(names) {
		t.Fatalf("%d names gave %d saves", len(names), len(entries))
	}
	portable := regexp.MustCompile(`^[a-z0-9-]{18,60}\.wheal$`)
	for _, e := range entries {
		colony, err := e.Open()
		check(t, err)
		if e.Name != names[colony.Tick()] || e.Tick != colony.Tick() || e.Workers != 2 || e.Sample || e.Problem != "" {
			t.Errorf("the save of %q is listed as %+v", names[colony.Tick()], e)
		}
		if !portable.MatchString(e.file) || !IsSave(filepath.Join(dir, e.file)) {
			t.Errorf("%q is in %s", e.Name, e.file)
		}
	}
	if library.Save(" ", Take(colonyAt(t, 0))) == nil || (Library{}).Save("name", Take(colonyAt(t, 0))) == nil {
		t.Error("saved without a name or without a folder")
	}
}

func TestListIsNewestFirstAndOwnsUpToDamage(t *testing.T) {
	dir := t.TempDir()
	library := LibraryAt(dir)
	check(t, library.Save("Levant", Take(colonyAt(t, 1))))
	check(t, library.Save("Levant", Take(colonyAt(t, 2))))
	save := contents(t, filepath.Join(dir, fileName("Levant")))
	check(t, os.WriteFile(filepath.Join(dir, "copy.wheal"), save, 0o644))
	check(t, os.WriteFile(filepath.Join(dir, "torn.wheal"), save[:40], 0o644))
	check(t, os.WriteFile(filepath.Join(dir, "notes.txt"), nil, 0o644))
	check(t, os.Mkdir(filepath.Join(dir, "folder.wheal"), 0o755))
	for day, name := range []string{"copy.wheal", fileName("Levant"), "torn.wheal"} {
		check(t, os.Chtimes(filepath.Join(dir, name), time.Time{}, time.Date(2020, 1, 1+day, 0, 0, 0, 0, time.UTC)))
	}
	entries, err := library.List()
	if check(t, err); len(entries) != 3 {
		t.Fatalf("listed %+v", entries)
	}
	torn, levant, copied := entries[0], entries[1], entries[2]
	if _, err := torn.Open(); err == nil || torn.Name != "torn" || !strings.Contains(torn.Problem, "damaged") {
		t.Errorf("the damaged save is listed as %+v, and opens with %v", torn, err)
	}
	if levant.Name != "Levant" || levant.Tick != 2 || copied.Name != "copy" || copied.Tick != 2 {
		t.Errorf("listed %+v and %+v", levant, copied)
	}
}

func TestUserLibraryMakesNoFolderUntilItSaves(t *testing.T) {
	for _, variable := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(variable, t.TempDir())
	}
	config, err := os.UserConfigDir()
	check(t, err)
	library, err := UserLibrary()
	check(t, err)
	if _, err := os.Stat(filepath.Join(config, "wheal")); err == nil {
		t.Error("the folder was made early")
	}
	if check(t, library.Save("first", Take(colonyAt(t, 0)))); !IsSave(filepath.Join(config, "wheal", "saves", fileName("first"))) {
		t.Error("the save is not in the config folder")
	}
}
