package game

// Windfall and Misreckon change a colony behind the back of its log, as a fault in the rules would.

func (c *Colony) Windfall() { c.facts.Books.Cash++ }

func (c *Colony) Misreckon() {
	c.facts.Scheduled = append(c.facts.Scheduled, Timed{maxTick, Command{Do: Silence}})
}
