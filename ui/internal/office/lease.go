package office

import (
	"cmp"
	"fmt"

	"wheal/game"
	"wheal/ui/internal/widget"
	"wheal/ui/internal/words"
	"wheal/world"
)

// lease sets out the terms, and has the freehold on the facing page.
func (o *Office) lease(b widget.Box) {
	terms := o.colony.Lease()
	o.freehold(o.facingPage(&b, 400), terms)
	o.title(&b, "The lease")
	if terms.Dues == 0 {
		o.Write(&b, entry.Say("No dues are owed on this sett."))
	} else {
		o.dues(&b, terms)
	}

	b = b.CutBottom(150)
	miners := len(o.colony.Workers())
	o.title(&b, "Wages")
	o.item(&b, "A miner, by the day", game.Money(terms.Wage), entry)
	o.item(&b, words.Count(miners, "miner")+", by the day", game.Money(miners*terms.Wage), entry)
	o.item(&b, "To hire another", game.Money(terms.HiringFee), entry)
	o.Write(&b, remark.Say("Wages are paid each morning. If that leaves you in debt, a miner goes."))
}

func (o *Office) dues(b *widget.Box, terms game.Lease) {
	missed := entry
	if terms.Missed > 0 {
		missed = entry.In(wax)
	}
	o.item(b, "Terms", words.Capital(terms.Difficulty.String()), entry)
	o.item(b, "Next dues", game.Money(terms.Dues), entry)
	o.item(b, "They fall", o.when(terms.DueTick), entry)
	o.item(b, "Dues missed", fmt.Sprintf("%d of %d", terms.Missed, terms.MostMissed), missed)
	o.item(b, "The lease runs out", o.when(terms.EndTick), entry)
	b.CutTop(gap)
	standing := entry.In(green).Say("You have enough for the next dues, with " + game.Money(o.colony.Cash()-terms.Dues) + " over.")
	if short := terms.Dues - o.colony.Cash(); short > 0 {
		standing = entry.In(wax).Say("You are " + game.Money(short) + " short of the next dues.")
	}
	o.Write(b, standing, remark.Say(fmt.Sprintf("Dues are taken from your cash on the morning that they fall, and rise each quarter. Miss %d, and the lease is lost.", terms.MostMissed)))
}

// when names the day of a tick, and how far off that is.
func (o *Office) when(tick int) string {
	day := 1 + tick/world.TicksPerDay
	switch days := day - o.colony.Day(); {
	case days < 0:
		return fmt.Sprint("day ", day)
	case days == 0:
		return "today"
	case days == 1:
		return "tomorrow morning"
	default:
		return fmt.Sprintf("day %d, in %d days", day, days)
	}
}

func (o *Office) freehold(b widget.Box, terms game.Lease) {
	o.title(&b, "The freehold")
	if terms.Freehold == 0 {
		_, settled := o.colony.Outcome()
		o.Write(&b, o.shorten(entry.Say(cmp.Or(settled, "The freehold is not for sale.")), b.W, 6))
		o.seal(b, sepia)
		return
	}
	o.Write(&b, entry.Say("Know all men by these presents, that for the sum below the lord of the manor will convey "+
		words.ColonyName(o.colony)+", with all its lodes, quit of dues for ever."), remark.Say("Buy it before the lease runs out, and you have won."))
	foot := b.CutBottom(170)
	o.seal(b, wax)

	cash, purchase := o.colony.Cash(), game.NewCommand(game.BuyFreehold)
	o.item(&foot, "The price", game.Money(terms.Freehold), entry)
	o.item(&foot, "In hand", game.Money(cash), entry)
	meter := foot.CutTop(row).Inset(0, gap)
	o.Outline(meter, sepia)
	meter = meter.Inset(2, 2)
	o.Fill(meter.CutLeft(meter.W*min(max(cash, 0), terms.Freehold)/terms.Freehold), green)
	refusal := o.colony.Check(purchase)
	if o.button(foot.CutTop(row+gap), button{label: "Buy the freehold", waxed: true, disabled: refusal != nil}) {
		o.do(purchase)
	}
	if foot.CutTop(gap); refusal != nil {
		o.Write(&foot, remark.In(wax).Centre().Say(sentence(refusal)))
	}
}
