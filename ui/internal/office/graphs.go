package office

import (
	"fmt"
	"image"
	"strconv"

	"wheal/assets"
	"wheal/game"
	"wheal/ui/internal/widget"
)

const pound = 20 // shillings

var (
	cashSeries     = series{"At the day's end", gall, plotted}
	incomeSeries   = series{"Income", green, solid}
	spendingSeries = series{"Spending", wax, barred}
	oreSeries      = []series{{"Tin", assets.RGB(0x2f7076), solid}, {"Copper", ochre, barred}, {"Silver", assets.RGB(0x55586e), dotted}}
	timeSeries     = []series{{"Working", green, solid}, {"Hauling", ochre, barred}, {"Walking", blue, dotted}, {"Living", wax, striped}, {"Idle", sepia, hollow}}
)

func oreWon(d game.Day) []int { return []int{d.Tin, d.Copper, d.Silver} }

func timeSpent(d game.Day) []int {
	return []int{d.Time.Working, d.Time.Hauling, d.Time.Walking, d.Time.Living, d.Time.Idle}
}

func (p pen) cashChart(b widget.Box, days []game.Day, dates span) chart {
	opening := days[0].Cash - days[0].Income + days[0].Spending
	least, most := opening, opening
	for _, d := range days {
		least, most = min(least, d.Cash), max(most, d.Cash)
	}
	p.legend(&b, "Cash", []series{cashSeries})
	c := p.chart(b, dates, newAxis(least, most, pound), game.Money)
	last := image.Pt(c.plot.X, c.y(opening))
	for n, d := range days {
		at := image.Pt(c.column(n).X+c.column(n).W/2, c.y(d.Cash))
		p.stroke(last.X, last.Y, at.X, at.Y, 2, cashSeries.ink)
		p.spot(at.X, at.Y, 3, cashSeries.ink)
		last = at
	}
	return c
}

// tradeChart has income above the line and spending below. It is apart from cash, which would dwarf both.
func (p pen) tradeChart(b widget.Box, days []game.Day, dates span) chart {
	spent, earned := 0, 0
	for _, d := range days {
		spent, earned = max(spent, d.Spending), max(earned, d.Income)
	}
	p.legend(&b, "In and out", []series{incomeSeries, spendingSeries})
	c := p.chart(b, dates, newAxis(-spent, earned, pound), game.Money)
	for n, d := range days {
		spending := c.bar(n, -d.Spending, 0)
		spending.Y++ // clear of the axis
		p.hatch(spending, spendingSeries)
		p.hatch(c.bar(n, 0, d.Income), incomeSeries)
	}
	return c
}

func (p pen) oreChart(b widget.Box, days []game.Day, dates span) chart {
	most := 0
	for _, d := range days {
		most = max(most, sum(oreWon(d)))
	}
	p.legend(&b, "Ore won", oreSeries)
	c := p.chart(b, dates, newAxis(0, most, 5), strconv.Itoa)
	for n, d := range days {
		c.stack(n, oreSeries, oreWon(d), sum(oreWon(d)))
	}
	return c
}

func (p pen) timeChart(b widget.Box, days []game.Day, dates span) chart {
	p.legend(&b, "Miners' time", timeSeries)
	c := p.chart(b, dates, axis{0, 100, 25}, func(percent int) string { return fmt.Sprint(percent, "%") })
	for n, d := range days {
		c.stack(n, timeSeries, timeSpent(d), 100)
	}
	return c
}
