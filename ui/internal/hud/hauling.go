package hud

import (
	"wheal/assets"
	"wheal/game"
	"wheal/ui/internal/widget"
	"wheal/ui/internal/words"
	"wheal/workmgr"
	"wheal/world"
)

// hauling has a switch and a priority for each kind of item.
func (h *HUD) hauling(free *widget.Box) {
	const columnWidth, mostRows = 420, 7
	kinds := h.items()
	rows := min(len(kinds), mostRows)
	width := (len(kinds)+rows-1)/rows*(columnWidth+2*pad) - 2*pad
	note := widget.Note.Say("Goods that are switched off lie where they fall, until a building site needs them.")
	b := h.openBoard(free, "Hauling", width, rows*gridRow+margin+h.kit.Height(width, note))
	work := h.session.Colony.Work()
	grid := b.CutTop(rows * gridRow)
	for n, kind := range kinds {
		line := widget.Box{X: grid.X + n/rows*(columnWidth+2*pad), Y: grid.Y + n%rows*gridRow, W: columnWidth, H: gridRow}.Inset(0, 3)
		was := work.HaulingPriority(kind)
		h.kit.Icon(line.CutLeft(36), assets.Name("icon-", kind), 2)
		priority := h.kit.Stepper(line.CutRight(110), was, 0, workmgr.TopPriority, "off")
		h.kit.Text(line.CutRight(110).Inset(pad, 0), words.Short(work.Total(kind, world.Loose))+" loose", widget.Note.Right())
		if h.kit.Switch(line, "Haul "+words.Goods(kind), was > 0) {
			if priority = 0; was == 0 {
				priority = workmgr.UsualPriority
			}
		}
		if priority != was {
			c := game.NewCommand(game.Hauling)
			c.Kind, c.Priority = kind, priority
			h.Report(h.session.Do(c))
		}
	}
	b.CutTop(margin)
	h.kit.Write(&b, note)
}
