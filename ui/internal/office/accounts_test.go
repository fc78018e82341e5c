package office

import (
	"testing"

	"wheal/game"
	"wheal/ui/internal/play"
	"wheal/ui/internal/widget"
	"wheal/ui/internal/words"
	"wheal/world"
)

func openAccounts(t *testing.T, cash int, stock ...world.Load) *desk {
	t.Helper()
	d := newDesk(t, game.Setup{Difficulty: new(game.Normal), Cash: cash, Stock: stock})
	d.onBoard(func(b widget.Box) {
		if err := d.Accounts(b); err != nil {
			t.Errorf("the office offered what was refused: %v", err)
		}
	})
	return d
}

func TestTheCounterTradesAtTheSumItQuotes(t *testing.T) {
	d := openAccounts(t, 100, world.Load{Kind: world.Ore, Count: 25})
	d.click("+")
	brings := d.colony.Quote(command(game.Sell, world.Ore, 11))
	d.click("Sell 11 ore for " + game.Money(brings))
	d.click("Timber")
	costs := d.colony.Quote(command(game.Buy, world.Timber, 10))
	d.click("Buy 10 timber for " + game.Money(costs))
	if ore, timber := d.stored(world.Ore), d.stored(world.Timber); ore != 14 || timber != 10 || d.colony.Cash() != 100+brings-costs {
		t.Errorf("there are %d ore, %d timber and %d shillings, after deals of %d and %d", ore, timber, d.colony.Cash(), brings, costs)
	}
}

func TestWhatCannotBePaidForCannotBeBought(t *testing.T) {
	d := openAccounts(t, 1)
	hash := d.colony.Hash()
	d.click("Timber")
	d.click("Buy 10")
	d.click("Lease")
	d.click("Buy the freehold")
	d.expect(sentence(d.colony.Check(game.NewCommand(game.BuyFreehold))), "short of the next dues")
	if d.colony.Hash() != hash {
		t.Error("the colony has changed")
	}
}

func TestStandingOrdersAreSet(t *testing.T) {
	d := openAccounts(t, 0)
	price, _ := d.colony.Price(world.Ore)
	offered := func() int { return d.colony.Offered(world.Ore) }
	kept := func(kind world.Item) func() int { return func() int { return d.colony.Kept(kind) } }
	for _, step := range []struct {
		page  Page
		click string
		read  func() int
		want  int
	}{
		{Market, "Sell it for me", offered, price}, {Market, "Sell it for me", offered, 0},
		{Workshops, "Keep 20", kept(world.BlackTin), 20}, {Workshops, "+", kept(world.BlackTin), 25},
		{Workshops, "Never", kept(world.BlackTin), 0}, {Workshops, "Always", kept(world.BlackTin), game.MaxCount},
		{Stores, "Keep 20", kept(world.Timber), 20},
	} {
		d.Turn(step.page)
		d.frame()
		if d.click(step.click); step.read() != step.want {
			t.Errorf("%q on page %d gave %d, want %d", step.click, step.page, step.read(), step.want)
		}
	}
	d.click("Workshops")
	d.expect("Stamps 1 built", "Smelter None is built")
}

func TestAFortuneFitsThePages(t *testing.T) {
	var stock []world.Load
	for _, kind := range world.Items {
		stock = append(stock, world.Load{Kind: kind, Count: 99_999})
	}
	d := openAccounts(t, 99_999_999, stock...)
	for _, kind := range d.traded() {
		d.click(words.Capital(kind.String()))
		d.deal = deal{kind, 999}
		d.frame()
		d.checkLayout(Width, Height)
	}
	for _, page := range pages {
		d.click(page.name)
		d.checkLayout(Width, Height)
	}
}

func TestTheEndIsShownUntilThePlayerPlaysOn(t *testing.T) {
	d := openAccounts(t, 1_000_000)
	d.click("Lease")
	d.click("Buy the freehold")
	var chosen Choice
	d.show = func() {
		if d.Ended() {
			chosen = max(chosen, d.Ending())
		}
	}
	d.frame()
	_, because := d.colony.Outcome()
	d.expect("You have won", because)
	d.checkLayout(1280, 720)
	if d.click("Play on"); !d.Ended() {
		t.Fatal("a click that came too soon to be meant for the end screen dismissed it")
	}
	for range play.FramesPerSecond {
		d.frame()
	}
	if d.click("Load"); chosen != Load || !d.Ended() {
		t.Errorf("Load gave choice %d, and Ended is %v", chosen, d.Ended())
	}
	if d.click("Play on"); d.Ended() || New(d.Kit, d.session).Ended() {
		t.Error("the end is still shown after playing on, or again for a colony that is opened settled")
	}
}
