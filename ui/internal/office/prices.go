package office

import (
	"cmp"
	"fmt"
	"slices"

	"wheal/assets"
	"wheal/game"
	"wheal/ui/internal/widget"
	"wheal/world"
)

// prices returns what goods have fetched of late, or cost if they cannot be sold.
func (o *Office) prices(kind world.Item) []int {
	return o.history(kind, func(sell, buy int) int { return cmp.Or(sell, buy) })
}

func (o *Office) costs(kind world.Item) []int {
	return o.history(kind, func(_, buy int) int { return buy })
}

func (o *Office) history(kind world.Item, pick func(sell, buy int) int) (prices []int) {
	const fortnight = 14
	today := o.colony.Day()
	for day := max(1, today-fortnight+1); day < today; day++ {
		prices = append(prices, pick(o.colony.PriceOn(day, kind)))
	}
	return append(prices, pick(o.colony.Price(kind)))
}

func (o *Office) priceGraph(b widget.Box, prices []int) {
	const line = 14
	today, least, most := o.colony.Day(), slices.Min(prices), slices.Max(prices)
	days, scale := b.CutBottom(line+2), b.CutLeft(o.Width(game.Money(most), caption)+pad)
	days.CutLeft(scale.W)
	scale.CutRight(gap / 2)
	o.Text(days, "today", caption.Right())
	if len(prices) > 1 {
		o.Text(days, fmt.Sprint("day ", today-len(prices)+1), caption)
	}
	if least < most {
		o.Text(scale.CutBottom(line), game.Money(least), caption.Right())
		scale = scale.CutTop(line)
	}
	o.Text(scale, game.Money(most), caption.Right())
	o.Fill(b, assets.Fade(ruling, 0.25))
	o.Outline(b, ruling)
	o.trend(b.Inset(gap, line/2), prices, 2)
}

// trend draws figures as a line that fills a box from their least to their most, and ends in a spot.
func (p pen) trend(b widget.Box, figures []int, weight int) {
	least, most, last := slices.Min(figures), slices.Max(figures), len(figures)-1
	y := func(n int) int {
		if least == most {
			return b.Y + b.H/2
		}
		return b.Y + b.H*(most-figures[n])/(most-least)
	}
	if last == 0 {
		p.stroke(b.X, y(0), b.X+b.W, y(0), 1, ruling)
	}
	for n := range last {
		p.stroke(b.X+b.W*n/last, y(n), b.X+b.W*(n+1)/last, y(n+1), weight, blue)
	}
	p.spot(b.X+b.W, y(last), weight+1, wax)
}
