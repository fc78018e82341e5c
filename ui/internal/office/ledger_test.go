package office

import (
	"image"
	"testing"

	"wheal/game"
	"wheal/ui/internal/widget"
	"wheal/world"
)

func TestAnAxisTakesInItsFiguresInRoundSteps(t *testing.T) {
	for _, c := range []struct {
		least, most, unit int
		want              axis
	}{
		{0, 0, 5, axis{0, 10, 5}},
		{0, 100, 20, axis{0, 100, 20}},
		{0, 101, 20, axis{0, 120, 40}},
		{-1, 24_000, 20, axis{-10_000, 30_000, 10_000}},
		{-300, 0, 20, axis{-300, 100, 100}},
	} {
		if got := newAxis(c.least, c.most, c.unit); got != c.want {
			t.Errorf("newAxis(%d, %d, %d) = %v, want %v", c.least, c.most, c.unit, got, c.want)
		}
	}
}

// prospering returns a ledger that starts in debt, with nothing done, and grows fast.
func prospering(days int) (ledger []game.Day) {
	for n := range days {
		ledger = append(ledger, game.Day{
			Cash: 40*n*n - 30, Income: 100 * n, Spending: 20 * n, Miners: n,
			Tin: 3 * n, Copper: 2 * n, Silver: n, Time: game.Time{Working: 3 * n, Idle: n},
		})
	}
	return ledger
}

func TestTheLedgerFitsAnyNumberOfDays(t *testing.T) {
	d := newDesk(t, game.Setup{})
	for _, days := range []int{1, 2, 14, 15, 45, 60, 1200} {
		d.onBoard(func(b widget.Box) { d.ledger(b, prospering(days)) })
		d.checkLayout(Width, Height)
	}
	d.expect("1150", "1200")
}

func TestTheDayUnderTheCursorIsReadOut(t *testing.T) {
	d := newDesk(t, game.Setup{})
	d.onBoard(func(b widget.Box) { d.ledger(b, prospering(45)) })
	for _, label := range d.labels() {
		if label.Text == "35" {
			d.In.Cursor = label.Pixels.Min.Add(label.Pixels.Max).Div(2).Sub(image.Pt(0, 40))
		}
	}
	d.frame()
	d.expect("Day 35, 34 miners", "Cash £2310 10s", "Income £170", "Spending £34", "102 tin, 68 copper, 34 silver", "Working 75%", "Idle 25%")
}

func TestTodaysPageHasWhatWasSpentSinceTheLastTick(t *testing.T) {
	tiles, err := world.MapFromRows([]string{"..D..", "#####"})
	if err != nil {
		t.Fatal(err)
	}
	c, err := game.New(game.Setup{Map: tiles, Systems: []string{"economy"}, Difficulty: new(game.Normal), Cash: 30_000})
	if err != nil {
		t.Fatal(err)
	}
	c.Step()
	want := c.Cash() - c.Lease().Freehold
	if err := c.Do(game.NewCommand(game.BuyFreehold)); err != nil {
		t.Fatal(err)
	}
	if got := upToDate(c)[0].Cash; got != want {
		t.Errorf("today's page has %d shillings, want %d", got, want)
	}
}
