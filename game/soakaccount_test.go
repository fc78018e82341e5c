package game_test

import (
	"fmt"
	"strings"
	"testing"

	"wheal/game"
)

// logAccount says how the mine stands and what holds it back, so that a loss can be explained.
func logAccount(t *testing.T, c *game.Colony) {
	t.Helper()
	ledger := c.Economy().Ledger()
	yesterday := ledger[max(len(ledger)-2, 0)]
	t.Logf("day %d: %d miners, cash %d, took %d and spent %d; %s; %s; %s; orders %v",
		c.Economy().Day(), len(c.Workers()), yesterday.Cash, yesterday.Income, yesterday.Spending,
		dearestCauses(c), commonestDecision(c), drainage(c), ordersByReason(c))
}

func dearestCauses(c *game.Colony) string {
	var causes []string
	for _, loss := range c.Losses() {
		causes = append(causes, fmt.Sprintf("%v %d%%", loss.Cause, loss.Percent))
	}
	return strings.Join(causes[:min(len(causes), 3)], ", ")
}

// commonestDecision shows up a foreman who goes on giving an order that has no effect.
func commonestDecision(c *game.Colony) string {
	times, commonest := map[string]int{}, ""
	for _, receipt := range c.Foreman().Receipts {
		times[receipt.Label]++
		if times[receipt.Label] > times[commonest] {
			commonest = receipt.Label
		}
	}
	return fmt.Sprintf("lately he chose %q %d times", commonest, times[commonest])
}

func drainage(c *game.Colony) string {
	const shortest = 8 // the meddler leaves stumps of pump everywhere
	inflow := 0
	for _, spring := range c.Work().OpenSprings() {
		inflow += c.Water().Giving(spring)
	}
	text := fmt.Sprintf("springs give %d", inflow)
	for _, pump := range c.Work().Pumps() {
		if pump.Column.Height() >= shortest {
			text += fmt.Sprintf(", pump %v of %d is %v", pump.Column, pump.Rate(), c.Water().Status(pump))
		}
	}
	return text
}

func ordersByReason(c *game.Colony) map[string]int {
	orders := map[string]int{}
	for o := range c.Work().OrdersIn(c.Map().Bounds()) {
		orders[c.Work().Why(o).String()]++
	}
	return orders
}
