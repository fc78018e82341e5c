package hud

import (
	"wheal/ui/internal/play"
	"wheal/ui/internal/widget"
	"wheal/ui/internal/words"
)

// A toast is a line of news that goes away by itself.
type toast struct {
	widget.Passage
	framesLeft int
}

// Tell shows a short message for a moment.
func (h *HUD) Tell(news string) {
	h.toast = toast{widget.Body.Centre().Say(news), 2 * play.FramesPerSecond}
}

// announce is Tell for news that the player did not ask for, and so needs longer to notice.
func (h *HUD) announce(news string) {
	h.toast = toast{widget.Body.In(widget.Brass).Centre().Say(news), 4 * play.FramesPerSecond}
}

// Report shows an error, if there is one, for long enough to read.
func (h *HUD) Report(err error) {
	if err != nil {
		h.toast = toast{widget.Body.In(widget.Alarm).Centre().Say(words.Capital(err.Error())), 5 * play.FramesPerSecond}
	}
}

func (h *HUD) showToast(free widget.Box) {
	const widest = 600
	shown := h.toast.Passage
	switch {
	case h.toast.framesLeft > 0:
		h.toast.framesLeft--
	case h.session.Paused && h.session.Danger() != "":
		shown = widget.Body.In(widget.Alarm).Centre().Say("Paused: " + h.session.Danger())
	case h.session.Paused && h.board == noBoard:
		shown = widget.Body.In(widget.Brass).Centre().Say("Paused")
	default:
		return
	}
	width := min(h.kit.Width(shown.Text, shown.Style), widest)
	b := free.CutTop(h.kit.Height(width, shown) + 9)
	b = b.Centred(width+2*pad, b.H)
	h.kit.Card(b)
	b = b.Inset(pad, 6)
	h.kit.Write(&b, shown)
}
