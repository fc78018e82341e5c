package hud

import (
	"slices"

	"wheal/game"
	"wheal/npc"
	"wheal/ui/internal/office"
	"wheal/ui/internal/tool"
	"wheal/ui/internal/widget"
	"wheal/world"
)

// outOfWork reports whether nobody has a job, and no order is left that could become one.
func outOfWork(c *game.Colony) bool {
	const mostOrders = 1000 // a census has no time to ask about more
	if len(c.Workers()) == 0 || slices.ContainsFunc(c.Workers(), func(w *npc.Worker) bool { return w.Job != nil }) {
		return false
	}
	asked := 0
	for order := range c.Work().OrdersIn(c.Map().Bounds()) {
		if asked++; asked > mostOrders || !order.Suspended && c.Work().Finishable(order) {
			return false
		}
	}
	return true
}

// idleNotices are for where idleness costs wages, and no guide is saying what to do next.
func (h *HUD) idleNotices() []notice {
	const patience = 10 * world.TicksPerSecond
	colony := h.session.Colony
	if colony.Tick()-h.census.lastWork < patience || !h.steps.hidden || office.Scripted(colony) || !colony.Has(game.Economy) {
		return nil
	}
	help := "No order is left that can be done, and the wages go on. Dig more of a lode, or go deeper. Click to take the Vein tool."
	return []notice{{"Nobody has any work", "icon-miner", help, widget.Brass, func() { h.hand.Pick(tool.Vein) }}}
}
