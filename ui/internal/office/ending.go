package office

import (
	"fmt"

	"wheal/game"
	"wheal/ui/internal/input"
	"wheal/ui/internal/play"
	"wheal/ui/internal/widget"
	"wheal/ui/internal/words"
)

// A Choice is what the player wants once the game has ended.
type Choice int

// The choices.
const (
	Undecided Choice = iota
	PlayOn
	StartAnew
	Load
)

var choiceButtons = [...]button{
	PlayOn:    {label: "Play on", help: "Go back to the mine. The outcome stands."},
	StartAnew: {label: "Start anew", help: "Take the lease of a new sett.", waxed: true},
	Load:      {label: "Load", help: "Open a saved colony."},
}

type ending struct {
	seen   bool
	frames int // for which it has been shown
}

// Ended reports whether the game has been settled in this session, and the player has yet to play on.
func (o *Office) Ended() bool {
	outcome, _ := o.colony.Outcome()
	return outcome != game.Playing && !o.ending.seen && !o.session.InPast()
}

// Ending shows the end screen over everything else. PlayOn dismisses it; the other choices are the
// caller's to carry out.
func (o *Office) Ending() Choice {
	const width, rim, sealWidth, verdictHeight, summaryHeight, buttonHeight = 820, 32, 100, 52, 250, 36
	outcome, because := o.colony.Outcome()
	verdict, ink := "You have won", green
	if outcome == game.Lost {
		verdict, ink = "You have lost", wax
	}
	reason := o.shorten(entry.Centre().Say(because), width-2*rim-2*sealWidth, 6)
	headHeight := verdictHeight + row + o.Height(width-2*rim-2*sealWidth, reason) + pad
	height := 2*rim + headHeight + buttonHeight
	if o.colony.Has(game.Economy) {
		height += summaryHeight + pad
	}
	o.Shade()
	b := o.Screen.Centred(width, height)
	o.Panel(b.Inset(-gap, -gap))
	o.paper(b)
	b = b.Inset(rim, rim)

	head := b.CutTop(headHeight)
	o.seal(head.CutLeft(sealWidth), ink)
	head.CutRight(sealWidth)
	o.Text(head.CutTop(verdictHeight), verdict, widget.Title.In(ink).Centre())
	o.Text(head.CutTop(row), fmt.Sprintf("%s, after %s of play", words.ColonyName(o.colony), words.Clock(o.colony.Tick())), remark.Centre())
	o.Write(&head, reason)
	if o.colony.Has(game.Economy) {
		o.summary(b.CutTop(summaryHeight))
	}
	return o.choose(b.CutBottom(buttonHeight))
}

// choose is deaf for a moment, so that a click meant for the mine cannot answer it.
func (o *Office) choose(b widget.Box) (choice Choice) {
	const width = 170
	b = b.Centred(int(Load)*width, b.H)
	for offered := PlayOn; offered <= Load; offered++ {
		if o.button(b.CutLeft(width).Inset(gap, 0), choiceButtons[offered]) {
			choice = offered
		}
	}
	if o.In.Take(input.Back) {
		choice = PlayOn
	}
	if o.ending.frames++; o.ending.frames < play.FramesPerSecond/2 {
		return Undecided
	}
	if choice == PlayOn {
		o.notes.follow(o.colony.Messages())
		o.ending.seen, o.notes.folded = true, true // the script's last words are out of date
	}
	return choice
}

func (o *Office) summary(b widget.Box) {
	ledger := upToDate(o.colony)
	var total game.Day
	for _, d := range ledger {
		total.Income, total.Spending, total.Miners = total.Income+d.Income, total.Spending+d.Spending, max(total.Miners, d.Miners)
		total.Tin, total.Copper, total.Silver = total.Tin+d.Tin, total.Copper+d.Copper, total.Silver+d.Silver
	}
	account := b.CutLeft(250)
	b.CutLeft(2 * pad)
	o.title(&account, "The account")
	o.item(&account, "Days", figure(o.colony.Day()), entry)
	o.item(&account, "Miners, at most", figure(total.Miners), entry)
	for n, won := range oreWon(total) {
		o.item(&account, oreSeries[n].name+" ore won", figure(won), entry)
	}
	o.item(&account, "Earned", game.Money(total.Income), entry)
	o.item(&account, "Spent", game.Money(total.Spending), entry)
	o.item(&account, "In hand", game.Money(o.colony.Cash()), entry)
	days, dates := recent(ledger)
	o.cashChart(b, days, dates)
}
