package hud

import (
	"wheal/game"
	"wheal/npc"
	"wheal/ui/internal/widget"
	"wheal/ui/internal/words"
	"wheal/workmgr"
	"wheal/world"
)

const (
	gridRow, gridRows      = 34, 10
	nameColumn, dutyColumn = 210, 108
	dismissColumn          = 80
	doingColumn            = 230
	captions, scrollBar    = 22, 14
)

// duties is the grid of miners by kinds of work.
func (h *HUD) duties(free *widget.Box) {
	workers := h.session.Colony.Workers()
	width := nameColumn + doingColumn + len(workmgr.Duties)*dutyColumn + dismissColumn + scrollBar
	// The height never changes, so that Hire stays under the cursor.
	b := h.openBoard(free, "Duties", width, captions+gridRows*gridRow+margin+row)

	foot := b.CutBottom(row)
	hired := h.kit.Button(foot.CutRight(130), widget.Button{Label: "Hire a miner", Help: "A new miner appears at the depot."})
	h.kit.Text(foot, "A miner turns to the duty with the highest number first.", widget.Note)
	b.CutBottom(margin)

	head := b.CutTop(captions)
	head.CutLeft(nameColumn + doingColumn)
	for _, duty := range workmgr.Duties {
		h.kit.Text(head.CutLeft(dutyColumn), words.Capital(duty.String()), widget.Body.In(widget.Muted).Centre())
	}
	var commands []game.Command // given after the loop, since dismissing changes the list
	for n, line := range h.kit.Rows(b, &h.list, len(workers), gridRow) {
		h.stripe(line, n)
		commands = append(commands, h.dutyRow(line.Inset(0, 3), workers[n])...)
	}
	if hired {
		commands = append(commands, game.NewCommand(game.Hire))
	}
	h.Report(h.session.Do(commands...))
}

func (h *HUD) dutyRow(line widget.Box, w *npc.Worker) (commands []game.Command) {
	h.nameCell(line.CutLeft(nameColumn), w)
	h.kit.Text(line.CutLeft(doingColumn), activity(w), widget.Note)
	for _, duty := range workmgr.Duties {
		if priority := h.kit.Stepper(line.CutLeft(dutyColumn).Inset(6, 0), w.Duties[duty], 0, workmgr.TopPriority, "never"); priority != w.Duties[duty] {
			c := game.NewCommand(game.Duty)
			c.Worker, c.Work, c.Priority = w.ID, duty, priority
			commands = append(commands, c)
		}
	}
	if h.kit.Button(line.Inset(4, 0), widget.Button{Label: "Dismiss", Help: "The miner leaves at once, and drops any load."}) {
		c := game.NewCommand(game.Dismiss)
		c.Worker = w.ID
		commands = append(commands, c)
	}
	return commands
}

// hauling has a switch and a priority for each kind of item.
func (h *HUD) hauling(free *widget.Box) {
	const width = 420
	note := widget.Note.Say("Goods that are switched off lie where they fall, until a building site needs them.")
	b := h.openBoard(free, "Hauling", width, len(h.items())*gridRow+margin+h.kit.Height(width, note))
	work := h.session.Colony.Work()
	for _, kind := range h.items() {
		line, was := b.CutTop(gridRow).Inset(0, 3), work.HaulingPriority(kind)
		h.kit.Icon(line.CutLeft(36), "icon-"+kind.String(), 2)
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
