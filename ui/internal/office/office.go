// Package office is the counting house: the account book with its market, standing orders and lease,
// the ledger's graphs, the end screen, and the panel of a scenario's script. Like the other panels,
// each is described afresh every frame from the state of the colony.
package office

import (
	"wheal/game"
	"wheal/ui/internal/input"
	"wheal/ui/internal/play"
	"wheal/ui/internal/widget"
	"wheal/world"
)

// The room that Accounts and Ledger need.
const (
	Width  = 960
	Height = 460
)

const (
	gap = 8
	pad = 14
	row = 28 // the height of a line of controls
)

var noKey input.Chord

// A Page is one of the tabs of the account book.
type Page int

// The pages.
const (
	Market Page = iota
	Workshops
	Stores
	Lease
)

var pages = [...]struct {
	name, help string
	show       func(*Office, widget.Box)
}{
	Market:    {"Market", "Sell and buy.", (*Office).market},
	Workshops: {"Workshops", "What the stamps and the smelter are to make.", (*Office).workshops},
	Stores:    {"Stores", "What the carrier is to bring each morning.", (*Office).stores},
	Lease:     {"Lease", "Dues, wages and the freehold.", (*Office).lease},
}

// An Office is the counting house of one session.
type Office struct {
	pen
	session *play.Session
	colony  *game.Colony

	page    Page
	goods   widget.List
	deal    deal
	refusal error // of a command given in this frame
	notes   notes
	ending  ending
}

// New returns the office of a session.
func New(kit *widget.Kit, s *play.Session) *Office {
	outcome, _ := s.Colony.Outcome()
	return &Office{pen: pen{kit}, session: s, colony: s.Colony, ending: ending{seen: outcome != game.Playing}}
}

// Switched must be called when the session has put another colony in place of the last.
func (o *Office) Switched() {
	o.colony = o.session.Colony
	outcome, _ := o.colony.Outcome()
	o.ending = ending{seen: outcome != game.Playing}
}

// Turn chooses the page that Accounts shows.
func (o *Office) Turn(page Page) { o.page = page }

// Accounts shows the account book and acts on it. It returns the reason if a command was refused.
func (o *Office) Accounts(b widget.Box) error {
	const tabWidth, tabHeight = 124, 30
	o.refusal = nil
	tabs := b.CutTop(tabHeight)
	o.paper(b)
	for n, page := range pages {
		if o.tab(tabs.CutLeft(tabWidth), page.name, page.help, o.page == Page(n)) {
			o.page = Page(n)
		}
		tabs.CutLeft(3)
	}
	tabs.CutBottom(4)
	cash := game.Money(o.colony.Cash()) + " in hand"
	o.Text(tabs.CutRight(o.Width(cash, widget.Heading)), cash, widget.Heading)
	o.Icon(tabs.CutRight(32), "icon-coin", 2)
	pages[o.page].show(o, b.Inset(pad+gap, pad))
	return o.refusal
}

func (o *Office) do(c game.Command) {
	if err := o.session.Do(c); err != nil {
		o.refusal = err
	}
}

func command(verb game.Verb, kind world.Item, count int) game.Command {
	c := game.NewCommand(verb)
	c.Kind, c.Count = kind, count
	return c
}

func (o *Office) stored(kind world.Item) int { return o.colony.Work().Total(kind, world.Stored) }
