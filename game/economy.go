package game

import (
	"fmt"
	"slices"

	"wheal/npc"
	"wheal/workmgr"
	"wheal/world"
)

// books are the state of the economy.
type books struct {
	Difficulty Difficulty
	Cash       int
	Missed     int
	Trades     []trade
	Days       []Day
	Saplings   []sapling // the eldest first
}

// daysOfFood is what a new colony has, and at first has the carrier keep up. A miner eats a meal a day.
const daysOfFood = 2

// openBooks starts the economy. Waste stone is left lying, and workshops make all that they can.
func (c *Colony) openBooks(difficulty Difficulty, cash int) {
	c.Books = books{Difficulty: difficulty, Cash: cash}
	for _, kind := range world.Items {
		c.Books.Trades = append(c.Books.Trades, trade{Kind: kind})
	}
	for _, r := range workmgr.Recipes {
		c.trade(r.Makes.Kind).Keep = MaxCount
	}
	if c.Has(Needs) {
		c.trade(world.Provisions).Keep = daysOfFood * len(c.Workers())
	}
	c.work.SetHauling(world.Stone, 0)
	c.turnPage()
}

func (c *Colony) runEconomy() {
	if c.Tick() > 0 && c.Tick()%world.TicksPerDay == 0 {
		c.turnPage()
		c.takeOffers()
		c.collectDues()
		c.payWages()
		c.meetCarrier()
	}
	if c.Tick()%offerTicks == 0 {
		c.takeOffers()
	}
	if c.Tick()%world.TicksPerSecond == 0 {
		c.runWorkshops()
		c.growTrees()
		c.clockWorkers()
	}
}

func (c *Colony) pay(sum int) {
	c.Books.Cash -= sum
	c.today().Spending += sum
}

// feed keeps the standing order for provisions in step with the crew, unless it has been stopped.
func (c *Colony) feed(more int) {
	if t := c.trade(world.Provisions); t.Keep > 0 {
		t.Keep = min(max(t.Keep+daysOfFood*more, 1), MaxCount)
	}
}

func (c *Colony) hire(cmd Command) {
	if c.Has(Economy) {
		c.pay(c.Quote(cmd))
		c.feed(1)
	}
	c.crew.Hire(c.tiles.Depot())
}

func (c *Colony) dismiss(w *npc.Worker) {
	c.feed(-1)
	c.crew.Dismiss(w)
}

// checkDeal says why a command makes no sense at any time.
func (c *Colony) checkDeal(cmd Command) error {
	if !slices.Contains([]Verb{Sell, Buy, Keep, Offer, BuyFreehold}, cmd.Do) {
		return nil
	}
	if err := c.require(Economy); err != nil || cmd.Do == BuyFreehold {
		return err
	}
	made := slices.ContainsFunc(workmgr.Recipes[:], func(r workmgr.Recipe) bool { return r.Makes.Kind == cmd.Kind })
	switch ware := wares[cmd.Kind]; {
	case (cmd.Do == Sell || cmd.Do == Offer) && ware.sell == 0:
		return fmt.Errorf("nobody buys %v", cmd.Kind)
	case cmd.Do == Buy && ware.buy == 0:
		return fmt.Errorf("nobody sells %v", cmd.Kind)
	case cmd.Do == Keep && ware.buy == 0 && !made:
		return fmt.Errorf("%v is neither made nor bought", cmd.Kind)
	}
	return nil
}

// checkMeans says why the colony cannot make a deal just now.
func (c *Colony) checkMeans(cmd Command) error {
	switch cost := c.Quote(cmd); {
	case cmd.Do == Sell && cmd.Count > c.work.InDepot(cmd.Kind):
		return fmt.Errorf("the depot has only %d %v to spare", c.work.InDepot(cmd.Kind), cmd.Kind)
	case cmd.Do == BuyFreehold && cost == 0:
		return fmt.Errorf("the freehold is not for sale")
	case cmd.Do != Sell && cost > 0 && cost > c.Cash():
		return fmt.Errorf("that costs %s, and there is %s", Money(cost), Money(c.Cash()))
	}
	return nil
}
