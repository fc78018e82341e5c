package office

import (
	"slices"
	"testing"

	"wheal/game"
	"wheal/ui/internal/widget"
	"wheal/world"
)

const columnWidth = 272

func scripted(t *testing.T, source string) *desk {
	t.Helper()
	return newDesk(t, game.Setup{Script: &game.Script{Source: source}})
}

func TestGoalsAndMessagesAreShown(t *testing.T) {
	d := scripted(t, `
def start(state):
    say("First words")
    goal("a", "Dig here", at=[1, 1, 2, 2])
    goal("b", "Dug already", at=[4, 1, 4, 1], done=True)
    after(5, later)

def later(state):
    say("Second words")
`)
	var asked []world.Rect
	d.show = func() {
		if place, ok := d.Script(&widget.Box{W: columnWidth, H: 500}); ok {
			asked = append(asked, place)
		}
	}
	d.frame()
	d.expect("1 met, 1 open", "First words", "Dig here", "Dug already")
	d.click("Show me")
	if want := []world.Rect{world.Between(world.Pt(1, 1), world.Pt(2, 2))}; !slices.Equal(asked, want) || !slices.Equal(Marks(d.colony), want) {
		t.Errorf("asked to see %v and marked %v, want %v", asked, Marks(d.colony), want)
	}
	if d.click("−"); len(d.labels()) != 3 {
		t.Errorf("the folded panel has more than its heading: %v", d.labels())
	}
	for range 10 {
		d.colony.Step()
	}
	d.frame()
	d.expect("Second words")
	d.click("‹")
	d.expect("First words")
}

func TestAWordyScriptKeepsToItsColumn(t *testing.T) {
	d := scripted(t, `
def start(state):
    for n in range(20):
        say("word " * 300)
        goal(str(n), ["W" * 900, "", "a goal " * 9][n % 3], at=[1, 1, 2, 2], done=n % 4 == 0)
    fail("broken " * 300)
`)
	for height := 0; height < 700; height += 37 {
		d.show = func() {
			column := widget.Box{W: columnWidth, H: height}
			if d.Script(&column); column.H < -gap {
				t.Errorf("the panel overran a column of %d by %d", height, -column.H)
			}
		}
		d.frame()
		d.checkLayout(columnWidth, height)
	}
	d.expect("The script has stopped. line 6", "word word", "a goal")
}
