package office

import (
	"fmt"
	"slices"

	"wheal/assets"
	"wheal/game"
	"wheal/ui/internal/widget"
	"wheal/ui/internal/words"
)

// recent returns the days that are graphed, and their span, which is never less than a week.
func recent(ledger []game.Day) ([]game.Day, span) {
	const fewest, most = 7, 60
	skipped := max(0, len(ledger)-most)
	return ledger[skipped:], span{first: skipped + 1, days: max(len(ledger)-skipped, fewest)}
}

// upToDate is the ledger with the cash as it is now. The colony writes that up only at its next tick,
// which comes neither during a pause nor after the freehold is bought.
func upToDate(c *game.Colony) []game.Day {
	days := slices.Clone(c.Ledger())
	if len(days) > 0 {
		days[len(days)-1].Cash = c.Cash()
	}
	return days
}

// Ledger shows graphs of cash, output and time, and reads out the day under the cursor.
func (o *Office) Ledger(b widget.Box) {
	o.ledger(b, upToDate(o.colony))
}

func (p pen) ledger(b widget.Box, ledger []game.Day) {
	p.paper(b)
	b = b.Inset(pad+gap, pad)
	days, dates := recent(ledger)
	right := p.facingPage(&b, b.W/2+gap)
	cash, trade := b.CutTop(b.H/2), right.CutTop(right.H/2)
	charts := [...]chart{p.cashChart(cash, days, dates), p.tradeChart(trade, days, dates), p.oreChart(b, days, dates), p.timeChart(right, days, dates)}
	for _, pointed := range charts {
		if n := pointed.pointedAt(); n >= 0 && n < len(days) {
			for _, c := range charts {
				p.Fill(c.column(n), assets.Fade(widget.Brass, 0.3))
			}
			p.Tooltip(readout(dates.first+n, days[n], n == len(days)-1)...)
			return
		}
	}
}

func readout(number int, d game.Day, today bool) []widget.Passage {
	title, plain := fmt.Sprint("Day ", number), widget.Note.In(widget.Chalk)
	if today {
		title += " so far"
	}
	lines := []widget.Passage{
		widget.Body.In(widget.Brass).Say(title + ", " + words.Count(d.Miners, "miner")),
		widget.Body.Say("Cash " + game.Money(d.Cash)),
		plain.Say("Income " + game.Money(d.Income)),
		plain.Say("Spending " + game.Money(d.Spending)),
		widget.Body.Say(fmt.Sprintf("Ore: %d tin, %d copper, %d silver", d.Tin, d.Copper, d.Silver)),
	}
	whole := sum(timeSpent(d))
	for n, seconds := range timeSpent(d) {
		if whole > 0 {
			lines = append(lines, plain.Say(fmt.Sprintf("%s %.0f%%", timeSeries[n].name, 100*float64(seconds)/float64(whole))))
		}
	}
	return lines
}
