package game

import (
	"fmt"

	"wheal/world"
)

// A Difficulty sets the terms of the lease.
type Difficulty uint8

// The difficulties. A sandbox has no dues and no end.
const (
	Normal Difficulty = iota
	Easy
	Hard
	Sandbox
)

// Difficulties lists them from the gentlest.
var Difficulties = [...]Difficulty{Sandbox, Easy, Normal, Hard}

var difficultyNames = world.Names[Difficulty]{What: "difficulty", Words: []string{"normal", "easy", "hard", "sandbox"}}

// terms are in shillings. The dues rise by as much again each quarter.
var terms = [...]struct {
	about                           string
	cash, wage, fee, dues, freehold int
}{
	Sandbox: {"No dues and no end: dig as you please.", 20_000, 10, 40, 0, 0},
	Easy:    {"A kindly landlord, and money in hand.", 1600, 10, 40, 100, 14_000},
	Normal:  {"A fair lease. Expect about two hours.", 800, 14, 80, 180, 24_000},
	Hard:    {"Dear labour and a grasping lord.", 500, 18, 120, 300, 30_000},
}

const (
	quarterTicks = 3 * world.TicksPerDay
	leaseTicks   = 14 * quarterTicks
	mostMissed   = 2
)

// About describes the difficulty in a sentence.
func (d Difficulty) About() string { return terms[d].about }

func (d Difficulty) String() string { return difficultyNames.Of(d) }

// MarshalText writes the difficulty's name.
func (d Difficulty) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads a difficulty's name.
func (d *Difficulty) UnmarshalText(text []byte) error { return difficultyNames.Parse(text, d) }

// A Lease is the terms on which the sett is held, and how they stand. Sums are in shillings.
// Where nothing is owed, as in a sandbox or once the game is settled, Dues and Freehold are 0.
type Lease struct {
	Difficulty         Difficulty
	Dues, DueTick      int // the next
	Missed, MostMissed int // the lease is lost when they are equal
	Freehold, EndTick  int // the price that wins, and when the lease runs out
	Wage, HiringFee    int // for a miner's day, and for taking one on
}

// Lease returns how the lease stands.
func (c *Colony) Lease() Lease {
	t, quarter := terms[c.facts.Books.Difficulty], max(c.Tick()-1, 0)/quarterTicks+1
	l := Lease{
		Difficulty: c.facts.Books.Difficulty, DueTick: quarter * quarterTicks, Missed: c.facts.Books.Missed, MostMissed: mostMissed,
		EndTick: leaseTicks, Wage: t.wage, HiringFee: t.fee,
	}
	if c.Has(Economy) && c.facts.Settled == Playing {
		l.Dues, l.Freehold = t.dues*quarter, t.freehold
	}
	return l
}

// Day returns the day of the campaign, from 1.
func (c *Colony) Day() int { return c.Tick()/world.TicksPerDay + 1 }

// Cash returns the money in hand, in shillings. It is negative when wages or provisions are owed.
func (c *Colony) Cash() int { return c.facts.Books.Cash }

// Money writes a sum of shillings in pounds and shillings.
func Money(shillings int) string {
	switch pounds, rest := shillings/20, shillings%20; {
	case shillings < 0:
		return "-" + Money(-shillings)
	case pounds == 0:
		return fmt.Sprintf("%ds", rest)
	case rest == 0:
		return fmt.Sprintf("£%d", pounds)
	default:
		return fmt.Sprintf("£%d %ds", pounds, rest)
	}
}

func (c *Colony) collectDues() {
	lease := c.Lease()
	if lease.Dues == 0 || c.Tick() != lease.DueTick {
		return
	}
	kind := world.DuesPaid
	if c.Cash() >= lease.Dues {
		c.pay(lease.Dues)
	} else {
		kind = world.DuesMissed
		c.facts.Books.Missed++
	}
	c.journal.Note(world.Event{Kind: kind})
	if c.facts.Books.Missed >= mostMissed {
		c.settle(Lost, "The dues went unpaid a second time, and the lord has taken back the sett.")
	} else if c.Tick() >= lease.EndTick {
		c.settle(Lost, "The lease has run out, and the freehold was never bought.")
	}
}

// payWages pays on credit if it must, and then the last man hired leaves.
func (c *Colony) payWages() {
	workers := c.Workers()
	if c.pay(c.Lease().Wage * len(workers)); c.Cash() < 0 && len(workers) > 0 {
		w := workers[len(workers)-1]
		c.journal.Note(world.Event{Kind: world.Left, Worker: w.ID, At: w.At, What: w.Name})
		c.dismiss(w)
	}
}

func (c *Colony) buyFreehold(Command) {
	c.pay(c.Lease().Freehold)
	c.settle(Won, fmt.Sprintf("On day %d the freehold was bought, and the mine is yours for good.", c.Day()))
}
