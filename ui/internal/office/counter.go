package office

import (
	"fmt"

	"wheal/game"
	"wheal/ui/internal/widget"
	"wheal/ui/internal/words"
	"wheal/workmgr"
	"wheal/world"
)

// A deal is what lies on the counter.
type deal struct {
	kind  world.Item
	count int
}

func newDeal(kind world.Item) deal { return deal{kind, world.Armful} }

// counter trades a chosen number of one kind of goods.
func (o *Office) counter(b widget.Box) {
	const mostAtOnce, stepperWidth = 999, 140
	kind := o.deal.kind
	sell, buy := o.colony.Price(kind)
	o.title(&b, words.Capital(words.Goods(kind)))
	o.priceGraph(b.CutTop(96), o.prices(kind))
	b.CutTop(gap)

	line := b.CutTop(row)
	number := line.CutRight(stepperWidth)
	o.Text(line, "How many", entry)
	o.Hint(line, "How many", noKey, "Shift steps by ten.")
	o.deal.count = o.stepper(&number, o.deal.count, 1, 1, mostAtOnce)
	o.Text(number, figure(o.deal.count), entry.Centre())
	if sell > 0 {
		o.trade(&b, "Sell", command(game.Sell, kind, min(o.deal.count, o.colony.Work().InDepot(kind))))
	}
	if buy > 0 {
		o.trade(&b, "Buy", command(game.Buy, kind, o.deal.count))
	}
	if sell > 0 {
		o.offer(b.CutBottom(136), kind, sell)
	}
	b.CutTop(gap)
	o.worthWorking(b, kind)
}

// worthWorking tells a seller what a workshop would add to his goods.
func (o *Office) worthWorking(b widget.Box, kind world.Item) {
	worth := func(load world.Load) string {
		return words.Items(load.Count, load.Kind) + ", worth " + game.Money(o.colony.Quote(command(game.Sell, load.Kind, load.Count)))
	}
	if recipe, raw := recipeTaking(kind); raw {
		o.Write(&b, remark.Say("At the "+workshopName(recipe.Workshop)+", "+worth(recipe.Takes)+","), remark.Say("make "+worth(recipe.Makes)+"."))
	}
}

func recipeTaking(kind world.Item) (workmgr.Recipe, bool) {
	for _, recipe := range workmgr.Recipes {
		if recipe.Takes.Kind == kind {
			return recipe, true
		}
	}
	return workmgr.Recipe{}, false
}

func (o *Office) trade(b *widget.Box, verb string, c game.Command) {
	b.CutTop(gap)
	press := button{label: "None at the depot to sell", disabled: true}
	if c.Count > 0 {
		press = button{label: fmt.Sprintf("%s %s for %s", verb, words.Items(c.Count, c.Kind), game.Money(o.colony.Quote(c)))}.unless(o.colony.Check(c))
	}
	if o.button(b.CutTop(row), press) {
		o.do(c)
	}
}

// offer sets the price at which goods are sold without asking.
func (o *Office) offer(b widget.Box, kind world.Item, price int) {
	was := o.colony.Offered(kind)
	least := was
	o.title(&b, "Standing offer")
	if o.tickBox(b.CutTop(row-4), "Sell it for me", was > 0) {
		if least = price; was > 0 {
			least = 0
		}
	}
	b.CutTop(gap / 2)
	if was > 0 {
		line := b.CutTop(row)
		least = o.stepper(&line, least, max(1, price/20), 1, game.MaxCount)
		o.Text(line, "at "+game.Money(was)+" or better", entry.Centre())
		b.CutTop(gap / 2)
	}
	o.Write(&b, remark.Say("What is at the depot is sold whenever it fetches the price that you name."))
	if least != was {
		o.do(command(game.Offer, kind, least))
	}
}
