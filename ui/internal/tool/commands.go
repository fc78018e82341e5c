package tool

import (
	"errors"

	"wheal/game"
	"wheal/world"
)

var errNothingToCopy = errors.New("there is nothing there to copy")

// Command returns a verb's command over an area, with its other fields at their defaults.
func Command(verb game.Verb, area world.Rect) game.Command {
	c := game.NewCommand(verb)
	c.Area = area
	return c
}

// over drafts one command over the dragged box.
func over(verb game.Verb) func(*Hand, world.Point, world.Point) []game.Command {
	return func(h *Hand, from, to world.Point) []game.Command {
		c := Command(verb, world.Between(from, to))
		c.Priority = h.Priority
		return []game.Command{c}
	}
}

func vein(h *Hand, _, at world.Point) []game.Command { return h.session.Colony.Vein(at, h.Priority) }

func staircase(h *Hand, from, to world.Point) []game.Command {
	return h.session.Colony.Staircase(from, to, h.Priority)
}

func paste(h *Hand, _, at world.Point) []game.Command {
	return h.session.Colony.Paste(h.clipboard, at)
}

// CanPaste reports whether a plan has been copied.
func (h *Hand) CanPaste() bool { return !h.clipboard.Empty() }

func (h *Hand) copy(area world.Rect) error {
	clip := h.session.Colony.Copy(area)
	if clip.Empty() {
		return errNothingToCopy
	}
	h.clipboard = clip
	h.Pick(Paste)
	return nil
}

// zone selects the stockpile that has just been drawn, so that its settings are at hand.
func (h *Hand) zone(area world.Rect) error {
	for at := range area.Points() {
		if h.session.Colony.Work().PileAt(at) != nil {
			h.Selection = Selection{Tile: at, OnTile: true}
			break
		}
	}
	return nil
}
