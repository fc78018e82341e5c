package hud

import (
	"fmt"

	"wheal/game"
	"wheal/ui/internal/office"
	"wheal/ui/internal/widget"
	"wheal/ui/internal/words"
	"wheal/world"
)

const purseWidth = 186

// purse shows the cash and the next dues. A click opens the lease.
func (h *HUD) purse(b widget.Box) {
	colony := h.session.Colony
	lease := colony.Lease()
	h.kit.Hint(b, "Cash and dues", noKey, "Click to read the lease.")
	if h.kit.Clicked(b) {
		h.openOffice(office.Lease)
	}
	h.kit.Icon(b.CutLeft(stockIcon), "icon-coin", 2)
	h.kit.Text(b.CutTop(18), game.Money(colony.Cash()), widget.Body.In(widget.Brass))
	dues, style := "No dues", widget.Tiny
	if lease.Dues > 0 {
		dues = game.Money(lease.Dues) + " due " + h.dueWhen(lease)
	}
	if colony.Cash() < lease.Dues {
		style = style.In(widget.Alarm)
	}
	h.kit.Text(b, dues, style)
}

func (h *HUD) dueWhen(lease game.Lease) string {
	if days := (lease.DueTick - h.session.Colony.Tick() - 1) / world.TicksPerDay; days > 0 {
		return "in " + words.Count(days+1, "day")
	}
	return "by morning"
}

func (h *HUD) openOffice(page office.Page) {
	h.closeBoard()
	h.board = officeBoard
	h.office.Turn(page)
}

func (h *HUD) accounts(free *widget.Box) {
	h.Report(h.office.Accounts(h.openBoard(free, "Office", office.Width, office.Height)))
}

func (h *HUD) ledger(free *widget.Box) {
	h.office.Ledger(h.openBoard(free, "Ledger", office.Width, office.Height))
}

// moneyNotices warn of what cannot be paid, while there is still time to sell something.
func (h *HUD) moneyNotices() (notices []notice) {
	const warningTicks = world.TicksPerDay
	colony := h.session.Colony
	if !colony.Has(game.Economy) {
		return nil
	}
	lease, toMarket := colony.Lease(), func() { h.openOffice(office.Market) }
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
