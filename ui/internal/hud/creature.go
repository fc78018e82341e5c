package hud

import (
	"wheal/game"
	"wheal/npc/wild"
	"wheal/ui/internal/widget"
	"wheal/ui/internal/words"
)

var species = map[wild.Kind]struct{ portrait, nature string }{
	wild.Bat:     {"bat", "Harmless. Flocks in caves, and scatters from light."},
	wild.Knocker: {"icon-knocker", "Hunts in the deep dark, and will not enter lamplight."},
}

func (h *HUD) creature(c *wild.Creature) character {
	command := func(verb game.Verb) game.Command {
		command := game.NewCommand(verb)
		command.Count = c.ID
		return command
	}
	return character{
		name: words.Capital(c.Kind.String()), sprite: species[c.Kind].portrait, Inspection: c.Inspect(),
		pause: command(game.PauseCreature), unpause: command(game.UnpauseCreature), step: command(game.StepCreature),
		summary: func(b widget.Box) { h.kit.Write(&b, h.creatureNote(c), widget.Note.Say("At "+c.At().String())) },
		now:     func(p *page) { p.runningPath(c.AppendDoing(nil)) },
		mind:    func(*page) {},
	}
}

func (h *HUD) creatureNote(c *wild.Creature) widget.Passage {
	if id, hunting := c.Quarry(); hunting && h.session.Colony.Worker(id) != nil {
		return widget.Note.In(widget.Alarm).Say("Hunting " + h.session.Colony.Worker(id).Name)
	}
	return plain.Say(species[c.Kind].nature)
}
