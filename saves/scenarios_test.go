package saves

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"wheal/game"
	"wheal/world"
)

// expectation is a scenario's [expect] table.
type expectation struct {
	Within         int
	Left           any // a number, or the least and the most
	Why            []string
	Stranded       int
	LooseAtMost    int `toml:"loose_at_most"`
	WalkedAtMost   int `toml:"walked_at_most"`
	TakenAtLeast   int `toml:"taken_at_least"`
	FailedAtMost   int `toml:"failed_at_most"`
	SearchesAtMost int `toml:"searches_at_most"`
	AddedAtMost    int `toml:"added_at_most"`
	Still          []int
	Never          map[string]string
	Before         [][4]int
}

func expectationOf(t *testing.T, path string) expectation {
	const many = 1 << 30
	file := struct{ Expect expectation }{expectation{
		Within: 200_000, Left: int64(0), LooseAtMost: many, WalkedAtMost: many, SearchesAtMost: many, FailedAtMost: 10,
	}}
	text, err := os.ReadFile(path)
	if err == nil {
		err = toml.Unmarshal(text, &file)
	}
	if err != nil {
		t.Fatal(err)
	}
	return file.Expect
}

func openOrFail(t *testing.T, path string) *game.Colony {
	t.Helper()
	c, err := Open(path)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestScenariosMeetTheirExpectationsAndResumeFromAnySave(t *testing.T) {
	paths, _ := filepath.Glob("testdata/scenarios/*/*.toml")
	if len(paths) == 0 {
		t.Fatal("no scenarios were found")
	}
	for _, path := range paths {
		folder := filepath.Base(filepath.Dir(path))
		t.Run(folder+"/"+filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			expect, c := expectationOf(t, path), openOrFail(t, path)
			var events []world.Event
			for !c.Idle() && c.Tick() <= expect.Within {
				c.Step()
				events = append(events, c.Events()...)
			}
			checkEnd(t, c, expect)
			checkEvents(t, events, expect)
			ticks := []int{1, c.Tick() / 2}
			if folder == "basics" || folder == "allocation" {
				ticks = []int{1, 2, c.Tick() / 7, c.Tick() / 3, c.Tick() / 2, c.Tick()/2 + 1, c.Tick() * 5 / 6}
			}
			checkResuming(t, path, ticks, c)
		})
	}
}

func checkEnd(t *testing.T, c *game.Colony, expect expectation) {
	if err := c.Verify(); err != nil {
		t.Error(err)
	}
	report, loose := c.Report(), 0
	for _, item := range report.Items {
		if item.Place == world.Loose {
			loose += item.Count
		} else if item.Place == world.Carried {
			t.Errorf("idle, yet %v is carried", item)
		}
	}
	for _, o := range report.Orders {
		if !slices.Contains(expect.Why, o.Why.String()) {
			t.Errorf("the order at (%d, %d) is left as %v", o.X, o.Y, o.Why)
		}
	}
	left, isRange := expect.Left.([]any)
	if !isRange {
		left = []any{expect.Left, expect.Left}
	}
	for _, figure := range []struct {
		name             string
		got, least, most int
	}{
		{"ticks", report.Tick, 0, expect.Within},
		{"locks", report.Locks, 0, 0},
		{"orders left", len(report.Orders), int(left[0].(int64)), int(left[1].(int64))},
		{"stranded", len(c.Stranded()), expect.Stranded, expect.Stranded},
		{"loose items", loose, 0, expect.LooseAtMost},
		{"moves", int(report.Stats.TilesWalked), 0, expect.WalkedAtMost},
		{"failures", report.Stats.JobsFailed, 0, expect.FailedAtMost},
		{"path searches", int(report.Stats.PathSearches), 0, expect.SearchesAtMost},
	} {
		if figure.got < figure.least || figure.got > figure.most {
			t.Errorf("%s: %d, want %d to %d", figure.name, figure.got, figure.least, figure.most)
		}
	}
}

func checkEvents(t *testing.T, events []world.Event, expect expectation) {
	counts, begun := map[world.EventKind]int{}, false
	within := func(area [4]int, p world.Point) bool {
		return world.Between(world.Pt(area[0], area[1]), world.Pt(area[2], area[3])).Contains(p)
	}
	for _, e := range events {
		counts[e.Kind]++
		if e.Kind == world.Moved && slices.Contains(expect.Still, e.Worker) ||
			e.Kind == world.Took && expect.Never[strconv.Itoa(e.Worker)] == e.What {
			t.Fatalf("worker %d should never %v %s", e.Worker, e.Kind, e.What)
		}
		if expect.Before != nil && e.Kind.ChangesTile() {
			if begun && within(expect.Before[0], e.At) {
				t.Errorf("%v was changed after work in %v had begun", e.At, expect.Before[1])
			}
			begun = begun || within(expect.Before[1], e.At)
		}
	}
	if counts[world.Added] > expect.AddedAtMost || counts[world.Took] < expect.TakenAtLeast {
		t.Errorf("%d orders were added and %d jobs taken", counts[world.Added], counts[world.Took])
	}
}

// checkResuming plays a scenario through a chain of saves, and compares its end with that of one never saved.
func checkResuming(t *testing.T, path string, ticks []int, want *game.Colony) {
	c, save := openOrFail(t, path), filepath.Join(t.TempDir(), "middle")
	for c.Tick() < want.Tick() {
		if c.Step(); slices.Contains(ticks, c.Tick()) {
			if err := Write(save, c); err != nil {
				t.Fatal(err)
			}
			c = openOrFail(t, save)
		}
	}
	if c.Hash() != want.Hash() {
		t.Errorf("saving at ticks %v changed the outcome", ticks)
	}
}
