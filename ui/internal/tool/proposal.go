package tool

import (
	"errors"
	"slices"

	"wheal/game"
	"wheal/ui/internal/play"
	"wheal/world"
)

const wayIn = "A way in"

var errNothingToReach = errors.New("there are no orders and no lode there to reach")

// A Proposal is work that the game has planned, and that waits for the player's yes or no.
type Proposal struct {
	Plan
	Title    string
	Stranded int // counts the miners for whom it found no way home

	first     []game.Command // what the player asked for, given along with the additions
	otherwise func()         // proposes something else, if this turns out to need nothing
}

// Ready reports whether the planning has finished.
func (p *Proposal) Ready() bool { return p.outlook == nil }

func (h *Hand) pollProposal() {
	p := h.Proposal
	if p == nil || p.outlook.Result() == nil {
		return
	}
	f := p.outlook.Result()
	p.Plan = newPlan(h.session.Colony, slices.Concat(p.first, f.Additions()))
	p.Stuck, p.Stranded = f.Stuck(), len(f.Stranded())
	if len(p.Tiles)+len(p.Stuck)+p.Stranded == 0 && p.otherwise != nil {
		p.otherwise()
	}
}

// proposeAccess plans a way to the orders in an area or, if it has none that need one, to its lodes.
func (h *Hand) proposeAccess(area world.Rect) error {
	if hasOrders(h.session.Colony, area) {
		h.propose(&Proposal{Title: wayIn, otherwise: func() { h.proposeLodes(area) }}, h.session.Colony.ForecastAccess(area))
	} else if !h.proposeLodes(area) {
		return errNothingToReach
	}
	return nil
}

// proposeLodes offers to dig whatever lode in an area has no order, and reports whether there is any.
func (h *Hand) proposeLodes(area world.Rect) (found bool) {
	colony := h.session.Colony
	var lodes []game.Command
	for at := range area.Points() {
		if colony.Map().At(at).Ground.IsLode() && colony.Work().OrderAt(at) == nil {
			lodes = append(lodes, Command(game.Mine, world.Only(at)))
		}
	}
	if len(lodes) > 0 {
		h.propose(&Proposal{Title: wayIn, first: lodes}, colony.ForecastAccess(area, lodes...))
	}
	return len(lodes) > 0
}

func hasOrders(c *game.Colony, area world.Rect) bool {
	for range c.Work().OrdersIn(area) {
		return true
	}
	return false
}

// ProposeAccess plans a way to the order on one tile.
func (h *Hand) ProposeAccess(at world.Point) error { return h.proposeAccess(world.Only(at)) }

// ProposeRescue plans a way home for a stranded miner.
func (h *Hand) ProposeRescue(miner int) {
	h.propose(&Proposal{Title: "A rescue"}, h.session.Colony.ForecastRescue(miner))
}

func (h *Hand) propose(p *Proposal, f *game.Forecast) {
	h.Decline()
	p.outlook = play.Foresee(f)
	h.Proposal = p
}

// Accept gives the proposal's orders, as one step to undo.
func (h *Hand) Accept() error {
	commands := h.Proposal.commands
	h.Decline()
	return h.session.Order(commands...)
}

// Decline drops the proposal, if there is one.
func (h *Hand) Decline() {
	if h.Proposal != nil {
		h.Proposal.outlook.Drop()
		h.Proposal = nil
	}
}
