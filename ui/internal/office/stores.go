package office

import (
	"fmt"

	"wheal/game"
	"wheal/ui/internal/widget"
	"wheal/ui/internal/words"
	"wheal/world"
)

// stores gives a page to each kind of goods that the carrier brings.
func (o *Office) stores(b widget.Box) {
	const fold = 2*pad + gap
	width := (b.W - fold) / 2
	o.store(o.facingPage(&b, width), world.Timber, "Ladders, props and buildings are made of it. Felling trees costs only labour.")
	o.store(b, world.Provisions, "They are cooked into meals at a canteen. Without them, miners starve.")
}

func (o *Office) store(b widget.Box, kind world.Item, use string) {
	_, price := o.colony.Price(kind)
	o.title(&b, words.Capital(words.Goods(kind)))
	about := b.CutTop(50)
	about.CutBottom(gap)
	o.goodsIcon(&about, kind)
	about.CutLeft(gap / 2)
	about.CutTop(gap / 4)
	o.Write(&about, remark.Say(use))
	o.priceGraph(b.CutTop(110), o.costs(kind))
	o.item(&b, "Today's price", game.Money(price), entry)
	held, name := o.stored(kind), "In store"
	if kind == world.Provisions {
		held, name = held+o.stored(world.Meal), "In store, with meals"
	}
	o.item(&b, name, figure(held), entry)
	b.CutTop(pad)

	o.title(&b, "The carrier")
	o.standingOrder(b.CutTop(row), kind, false)
	b.CutTop(gap)
	o.Write(&b, remark.Say("Each morning he sells you enough to make up this number."))
	if short := o.colony.Kept(kind) - held; short > 0 && o.colony.Kept(kind) < game.MaxCount {
		cost := game.Money(o.colony.Quote(command(game.Buy, kind, short)))
		o.Write(&b, entry.Say(fmt.Sprintf("As things stand he will bring %s, for about %s.", figure(short), cost)))
	}
}
