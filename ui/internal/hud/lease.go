package hud

import (
	"fmt"
	"slices"

	"wheal/game"
	"wheal/ui/internal/office"
	"wheal/ui/internal/widget"
	"wheal/ui/internal/words"
	"wheal/world"
)

// aim says how the campaign is won, if there is one to win.
func (h *HUD) aim() string {
	lease := h.session.Colony.Lease()
	if lease.Freehold == 0 {
		return ""
	}
	return fmt.Sprintf("To win, keep up the dues and buy the freehold for %s before day %d.", game.Money(lease.Freehold), 1+lease.EndTick/world.TicksPerDay)
}

// howSoon says when a tick that begins a day will come.
func (h *HUD) howSoon(tick int) string {
	if days := (tick - h.session.Colony.Tick() - 1) / world.TicksPerDay; days > 0 {
		return "in " + words.Count(days+1, "day")
	}
	return "by morning"
}

func (h *HUD) leaseNotices() []notice {
	if !h.session.Colony.Has(game.Economy) {
		return nil
	}
	lease := h.session.Colony.Lease()
	return slices.Concat(h.debtNotices(lease), h.freeholdNotices(lease))
}

// debtNotices warn of what cannot be paid, while there is still time to sell something.
func (h *HUD) debtNotices(lease game.Lease) (notices []notice) {
	const warningTicks = world.TicksPerDay
	colony, toMarket := h.session.Colony, func() { h.openOffice(office.Market) }
	if short := lease.Dues - colony.Cash(); lease.Dues > 0 && short > 0 && lease.DueTick-colony.Tick() <= warningTicks {
		help := fmt.Sprintf("Miss them %s and the lease is lost. Click to go to market.", words.Count(lease.MostMissed-lease.Missed, "more time"))
		notices = append(notices, notice{game.Money(short) + " short of the dues", "icon-dues", help, widget.Alarm, toMarket})
	}
	if wages := lease.Wage * len(colony.Workers()); wages > colony.Cash() {
		help := fmt.Sprintf("They come to %s a day, and unpaid miners leave. Click to go to market.", game.Money(wages))
		notices = append(notices, notice{"No cash for the wages", "icon-coin", help, widget.Alarm, toMarket})
	}
	return notices
}

// freeholdNotices keep a campaign from being lost by a player who was not watching the calendar or the cash.
func (h *HUD) freeholdNotices(lease game.Lease) (notices []notice) {
	const warningTicks = 3 * world.TicksPerDay
	if lease.Freehold == 0 {
		return nil
	}
	colony, help, toLease := h.session.Colony, h.aim()+" Click to read the lease.", func() { h.openOffice(office.Lease) }
	if lease.EndTick-colony.Tick() <= warningTicks {
		notices = append(notices, notice{"The lease ends " + h.howSoon(lease.EndTick), "icon-dues", help, widget.Alarm, toLease})
	}
	if colony.Cash() >= lease.Freehold {
		notices = append(notices, notice{"You can buy the freehold", "icon-coin", help, widget.Brass, toLease})
	}
	return notices
}
