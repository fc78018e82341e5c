package timeline

import (
	"testing"

	"wheal/assets"
	"wheal/game/rewind"
	"wheal/ui/internal/widget"
)

func TestZoomingKeepsTheTickUnderTheCursor(t *testing.T) {
	var r ruler
	r.fit(widget.Box{X: 100, W: 1000}, 500, 1_000_000)
	about := r.tick(400)
	for !r.closest() {
		if r.zoom(1, about); distance(r.x(about), 400) > 10 {
			t.Fatalf("with %d ticks shown, the tick has moved to %d", r.span, r.x(about))
		}
	}
	for tick := r.from; r.shows(tick); tick++ {
		if got := r.tick(r.x(tick)); got != tick {
			t.Fatalf("closest in, tick %d is found as %d", tick, got)
		}
	}
	for !r.whole() {
		r.zoom(-1, about)
	}
	if first, last := r.tick(0), r.tick(2000); first != 500 || last != 1_000_000 {
		t.Errorf("the whole ruler runs from %d to %d", first, last)
	}
}

func TestPinsKeepApartAndTheGravestShows(t *testing.T) {
	var r ruler
	r.fit(widget.Box{W: 500}, 0, 10_000)
	var marks []rewind.Mark
	for tick := 0; tick < 10_000; tick += 50 {
		marks = append(marks, rewind.Mark{Kind: rewind.Ordered, Tick: tick})
	}
	marks[77].Kind = rewind.Died
	pins, listed := r.pins(marks), 0
	for n, p := range pins {
		listed += len(p.marks)
		for _, other := range pins[:n] {
			if distance(p.x, other.x) < pinHeight {
				t.Errorf("there are pins at %d and %d", p.x, other.x)
			}
		}
	}
	if listed != len(marks) || pins[0].marks[0] != marks[77] {
		t.Errorf("the pins list %d marks of %d, and the first is %v", listed, len(marks), pins[0].marks[0])
	}
}

func TestEveryKindOfMarkHasAnIcon(t *testing.T) {
	atlas, err := assets.NewAtlas()
	if err != nil {
		t.Fatal(err)
	}
	for kind := range rewind.Died + 1 {
		if !atlas.Has(looks[kind].icon) {
			t.Errorf("kind %d has the icon %q", kind, looks[kind].icon)
		}
	}
}
