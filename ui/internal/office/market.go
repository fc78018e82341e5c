package office

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"wheal/assets"
	"wheal/game"
	"wheal/ui/internal/widget"
	"wheal/ui/internal/words"
	"wheal/workmgr"
	"wheal/world"
)

const (
	goodsRow                 = 30
	goodsColumn, stockColumn = 136, 56
	priceColumn, trendColumn = 72, 92
	scrollBar                = 14
)

// market lists the goods that are traded, and has the counter for one of them on the facing page.
func (o *Office) market(b widget.Box) {
	const counterWidth = 290
	goods := o.traded()
	if o.deal.kind == world.NoItem {
		o.deal = newDeal(goods[0])
	}
	o.counter(o.facingPage(&b, counterWidth))

	head := b.CutTop(18)
	o.Text(head.CutLeft(goodsColumn), "Goods", caption)
	o.Text(head.CutLeft(stockColumn), "At depot", caption.Right())
	o.Text(head.CutLeft(priceColumn), "Price", caption.Right())
	o.Text(head.CutLeft(trendColumn), "Of late", caption.Centre())
	o.Text(head, "Sell the lot", caption.Centre())
	o.doubleRule(&b)
	foot := b.CutBottom(36)
	o.Write(&foot, remark.Say("Goods are sold from the depot, and each one sold lowers the price for a few days. Click a line to sell only some, to buy, or to have it sold for you."))
	b.W += scrollBar
	for n, line := range o.Rows(b, &o.goods, len(goods), goodsRow) {
		o.goodsLine(line, goods[n])
	}
}

// traded lists what has a price: each metal from its ore onward, and then the rest.
func (o *Office) traded() (goods []world.Item) {
	add := func(kind world.Item) {
		if cmp.Or(o.colony.Price(kind)) > 0 && !slices.Contains(goods, kind) {
			goods = append(goods, kind)
		}
	}
	for _, recipe := range workmgr.Recipes {
		add(recipe.Takes.Kind)
		add(recipe.Makes.Kind)
	}
	for _, kind := range world.Items {
		add(kind)
	}
	return goods
}

func (o *Office) goodsLine(line widget.Box, kind world.Item) {
	if kind == o.deal.kind {
		o.Fill(line, assets.Fade(widget.Brass, 0.35))
	} else if o.Hovered(line) {
		o.Fill(line, assets.Fade(widget.Brass, 0.15))
	}
	if o.Clicked(line) && kind != o.deal.kind {
		o.deal = newDeal(kind)
	}
	o.underline(line, ruling)
	name, stock, style := line.CutLeft(goodsColumn), o.colony.Work().InDepot(kind), entry
	if stock == 0 {
		style = entry.In(sepia)
	}
	o.goodsIcon(&name, kind)
	o.Text(name, words.Capital(words.Goods(kind)), style)
	o.Text(line.CutLeft(stockColumn), figure(stock), style.Right())
	prices := o.prices(kind)
	o.Text(line.CutLeft(priceColumn), game.Money(prices[len(prices)-1]), style.Right())
	o.trend(line.CutLeft(trendColumn).Inset(pad, gap), prices, 1)

	sell, buy := o.colony.Price(kind)
	switch offer := o.colony.Offered(kind); {
	case sell == 0:
		o.Text(line, "only bought", remark.Centre())
	case stock > 0:
		sale := command(game.Sell, kind, min(stock, game.MaxCount))
		label := fmt.Sprintf("Sell %s for %s", figure(sale.Count), game.Money(o.colony.Quote(sale)))
		_, raw := recipeTaking(kind)
		if o.button(line.Inset(2, 3), button{label: label, waxed: buy == 0 && !raw}.unless(o.colony.Check(sale))) {
			o.do(sale)
		}
	case o.stored(kind) > 0:
		o.Text(line, figure(o.stored(kind))+" elsewhere or spoken for", remark.Centre())
	case offer > 0:
		o.Text(line, "on offer at "+game.Money(offer), remark.In(green).Centre())
	default:
		o.Text(line, "none to sell", remark.Centre())
	}
}

// figure writes a count exactly, while that fits a column.
func figure(n int) string {
	if n < 100_000 {
		return strconv.Itoa(n)
	}
	return words.Short(n)
}
