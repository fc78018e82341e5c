package hud

import (
	"slices"
	"strings"

	"wheal/ui/internal/input"
	"wheal/ui/internal/overlay"
	"wheal/ui/internal/tool"
)

// Shortcuts lists everything whose key the player may change.
func Shortcuts() []input.Shortcut {
	all := slices.Clone(input.General[:])
	for _, button := range boardButtons[noBoard+1:] {
		all = append(all, input.Shortcut{Name: button.Name, Usual: button.Key})
	}
	for _, o := range overlay.All {
		all = append(all, input.Shortcut{Name: o.Name, Usual: o.Key})
	}
	for _, t := range tool.Tools {
		all = append(all, input.Shortcut{Name: t.Name, Usual: t.Key})
	}
	return all
}

// keys writes the player's keys for some usual chords.
func (h *HUD) keys(usual ...input.Chord) string {
	var names []string
	for _, chord := range usual {
		names = append(names, h.kit.In.Name(chord))
	}
	return strings.Join(names, " ")
}

func (h *HUD) panKeys() string {
	return h.keys(input.PanUp, input.PanLeft, input.PanDown, input.PanRight)
}
