package hud

import (
	"fmt"
	"slices"

	"wheal/game"
	"wheal/npc"
	"wheal/ui/internal/widget"
	"wheal/ui/internal/words"
	"wheal/workmgr"
)

const (
	gridRow, gridRows      = 34, 10
	nameColumn, dutyColumn = 210, 108
	dismissColumn          = 80
	doingColumn            = 230
	captions, scrollBar    = 22, 14

	// gridHeight never changes, so that Hire stays under the cursor.
	gridHeight = captions + gridRows*gridRow + margin + row
)

// duties is the grid of miners by kinds of work.
func (h *HUD) duties(free *widget.Box) {
	workers := h.session.Colony.Workers()
	width := nameColumn + doingColumn + len(h.dutyKinds())*dutyColumn + dismissColumn + scrollBar
	b := h.openBoard(free, "Duties", width, gridHeight)

	foot := b.CutBottom(row)
	h.hiring(&foot)
	h.kit.Text(foot, "A miner turns to the duty with the highest number first.", widget.Note)
	b.CutBottom(margin)

	head := b.CutTop(captions)
	head.CutLeft(nameColumn + doingColumn)
	for _, duty := range h.dutyKinds() {
		h.kit.Text(head.CutLeft(dutyColumn), words.Capital(duty.String()), widget.Body.In(widget.Muted).Centre())
	}
	var commands []game.Command // given after the loop, since dismissing changes the list
	for n, line := range h.kit.Rows(b, &h.list, len(workers), gridRow) {
		h.stripe(line, n)
		commands = append(commands, h.dutyRow(line.Inset(0, 3), workers[n])...)
	}
	h.Report(h.session.Do(commands...))
}

func (h *HUD) dutyKinds() []workmgr.Duty {
	return slices.DeleteFunc(slices.Clone(workmgr.Duties[:]), func(d workmgr.Duty) bool {
		return d == workmgr.CraftDuty && !h.session.Colony.Has(game.Economy)
	})
}

// hiring cuts the Hire button and its terms off the right of a line.
func (h *HUD) hiring(line *widget.Box) {
	if h.kit.Button(line.CutRight(130), widget.Button{Label: "Hire a miner", Help: "A new miner appears at the depot."}) {
		h.Report(h.session.Do(game.NewCommand(game.Hire)))
	}
	h.kit.Text(line.CutRight(280).Inset(pad, 0), h.hiringTerms(), widget.Note.In(widget.Chalk).Right())
}

func (h *HUD) hiringTerms() string {
	lease := h.session.Colony.Lease()
	if !h.session.Colony.Has(game.Economy) || lease.HiringFee+lease.Wage == 0 {
		return ""
	}
	return fmt.Sprintf("Hiring costs %s, and then %s a day.", game.Money(lease.HiringFee), game.Money(lease.Wage))
}

func (h *HUD) dutyRow(line widget.Box, w *npc.Worker) (commands []game.Command) {
	h.nameCell(line.CutLeft(nameColumn), w)
	h.kit.Text(line.CutLeft(doingColumn), activity(w), widget.Note)
	for _, duty := range h.dutyKinds() {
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
