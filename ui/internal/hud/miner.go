package hud

import (
	"fmt"

	"wheal/assets"
	"wheal/game"
	"wheal/npc"
	"wheal/npc/wild"
	"wheal/ui/internal/widget"
	"wheal/ui/internal/words"
)

const portrait = 56

// activity names a miner's job or errand, and the step of it that is running.
func activity(w *npc.Worker) string {
	doing := w.AppendDoing(nil)
	switch {
	case len(doing) == 0:
		return "Idle"
	case w.Job != nil && doing[0] == "work":
		return words.Capital(w.Job.Work.String()) + ": " + doing[len(doing)-1]
	}
	return words.Capital(doing[len(doing)-1])
}

func (h *HUD) inspectMiner(column *widget.Box, w *npc.Worker) {
	sections := []section{{portrait, func(b widget.Box) { h.minerSummary(b, w) }}}
	if gauges := h.gauges(); len(gauges) > 0 {
		sections = append(sections, section{len(gauges) * textLine, func(b widget.Box) {
			for _, g := range gauges {
				line := b.CutTop(textLine)
				h.kit.Text(line.CutLeft(portrait+margin), g.name, widget.Note)
				h.showGauge(line, g, w)
			}
		}})
	}
	sections = append(sections, h.treePath(w.AppendDoing(nil)))
	if plan := w.Plan(); len(plan.Steps) > 0 || plan.Why != "" {
		sections = append(sections, h.foodPlan(plan))
	}
	if scores := w.AppendScores(nil); len(scores) > 0 {
		sections = append(sections, h.pastimes(scores))
	}
	h.inspectSections(column, w.Name, sections...)
}

func (h *HUD) minerSummary(b widget.Box, w *npc.Worker) {
	colony := h.session.Colony
	h.portrait(&b, assets.MinerName("stand", w.ID))
	load, place, style := "Carrying nothing", "At "+w.At.String(), widget.Note
	if w.Load.Count > 0 {
		load = "Carrying " + words.Items(w.Load.Count, w.Load.Kind)
	}
	if colony.Work().Stranded(&w.Worker) {
		place, style = "Stranded at "+w.At.String(), style.In(widget.Alarm)
	}
	h.kit.Text(b.CutTop(17), load, widget.Body)
	h.kit.Text(b.CutTop(16), place, style)
	if colony.Has(game.Needs) {
		h.kit.Text(b.CutTop(16), fmt.Sprint("Food in pocket: ", w.Pocket()), widget.Note)
	}
	if done, total := w.Progress(); total > 0 {
		h.kit.Meter(b.CutBottom(6), float64(done)/float64(total), widget.Brass)
	}
}

func (h *HUD) portrait(b *widget.Box, sprite string) {
	frame := b.CutLeft(portrait)
	h.kit.Fill(frame, widget.Well)
	h.kit.Icon(frame, sprite, 2.6)
	b.CutLeft(margin)
}

var species = map[wild.Kind]struct{ portrait, nature string }{
	wild.Bat:     {"bat", "Harmless. Flocks in caves, and scatters from light."},
	wild.Knocker: {"icon-knocker", "Hunts in the deep dark, and will not enter lamplight."},
}

func (h *HUD) inspectCreature(column *widget.Box, c *wild.Creature) {
	kind := species[c.Kind]
	h.inspectSections(column, words.Capital(c.Kind.String()), section{portrait, func(b widget.Box) {
		h.portrait(&b, kind.portrait)
		h.kit.Write(&b, h.creatureNote(c))
	}}, h.treePath(c.AppendDoing(nil)))
}

func (h *HUD) creatureNote(c *wild.Creature) widget.Passage {
	if id, hunting := c.Quarry(); hunting && h.session.Colony.Worker(id) != nil {
		return widget.Note.In(widget.Alarm).Say("Hunting " + h.session.Colony.Worker(id).Name)
	}
	return widget.Note.In(widget.Chalk).Say(species[c.Kind].nature)
}
