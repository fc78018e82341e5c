package ui

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"wheal/saves"
	"wheal/world"
)

// The host cannot drop files on a guest. Instead the guest takes a folder of this name, when it turns
// up in its library, for a drop. If the folder holds a file called panic, the guest panics.
const dropFolder = "drop"

func init() {
	if os.Getenv(guestVariable) == "" {
		return
	}
	droppedFiles = func() fs.FS {
		waiting, taken := filepath.Join(os.Args[1], dropFolder), filepath.Join(os.Args[1], "dropped")
		if _, err := os.Stat(waiting); err != nil || os.RemoveAll(taken) != nil || os.Rename(waiting, taken) != nil {
			return nil
		}
		if _, err := os.Stat(filepath.Join(taken, "panic")); err == nil {
			panic("a fault that the test asked for")
		}
		return os.DirFS(taken)
	}
}

func (p *player) drop(files map[string][]byte) {
	p.Helper()
	folder := filepath.Join(p.library, dropFolder)
	p.must(os.Mkdir(folder, 0o755))
	for name, data := range files {
		p.must(os.WriteFile(filepath.Join(folder, name), data, 0o644))
	}
	p.wait(2)
}

func TestADroppedFileOpens(t *testing.T) {
	p := sitDown(t, "")
	p.drop(map[string][]byte{"holiday.jpg": {0xff, 0xd8, 0}})
	p.read("holiday.jpg: this is neither a save nor a scenario")
	p.click("Go back")

	p.drop(map[string][]byte{
		"a.star":    []byte(`def start(state): pass`),
		"yard.toml": []byte("seed = 77\nscript_file = 'a.star'\nmap = '''\n.Dw...\n######\n######\n'''"),
	})
	p.press(ebiten.KeySpace)
	if r := p.look(); r.Seed != 77 {
		t.Fatalf("the dropped scenario did not open; the screen reads: %s", r.text())
	}

	p.use(ebiten.KeyM, world.Pt(4, 1), world.Pt(5, 1))
	colony, err := saves.Open(sett)
	p.must(err)
	path := filepath.Join(t.TempDir(), "sett")
	p.must(saves.Write(path, colony))
	save, err := os.ReadFile(path)
	p.must(err)
	p.drop(map[string][]byte{"sett.wheal": save})
	p.read("Save first?")
	p.answer("Don't save")
	if got := p.look().Hash; got != colony.Hash() {
		t.Errorf("the dropped save has hash %s, and the window shows %s", colony.Hash(), got)
	}
}
