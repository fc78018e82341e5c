package hud

import (
	"strings"

	"wheal/game"
	"wheal/ui/internal/office"
	"wheal/ui/internal/widget"
)

const purseWidth = 186

// purse shows the cash and the next dues. A click opens the lease.
func (h *HUD) purse(b widget.Box) {
	colony := h.session.Colony
	lease := colony.Lease()
	h.kit.Hint(b, "Cash and dues", noKey, strings.TrimSpace(h.aim()+" Click to read the lease."))
	if h.kit.Clicked(b) {
		h.openOffice(office.Lease)
	}
	h.kit.Icon(b.CutLeft(stockIcon), "icon-coin", 2)
	h.kit.Text(b.CutTop(18), game.Money(colony.Cash()), widget.Body.In(widget.Brass))
	dues, style := "No dues", widget.Tiny
	if lease.Dues > 0 {
		dues = game.Money(lease.Dues) + " due " + h.howSoon(lease.DueTick)
	}
	if colony.Cash() < lease.Dues {
		style = style.In(widget.Alarm)
	}
	h.kit.Text(b, dues, style)
}
