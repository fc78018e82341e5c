package office

import (
	"slices"

	"wheal/assets"
	"wheal/game"
	"wheal/ui/internal/widget"
	"wheal/ui/internal/words"
)

const pagerHeight = 22

// notes are where the player has got to in the script's messages.
type notes struct {
	newest game.Message
	back   int // how many of the newest messages have been paged past
	folded bool
}

// follow turns to a message that has just come.
func (n *notes) follow(messages []game.Message) {
	if last := len(messages) - 1; last >= 0 && (messages[last] != n.newest || n.back > last) {
		*n = notes{newest: messages[last]}
	}
}

// A speech is the messages of one tick, or as many of the last of them as there is room for.
type speech struct {
	passages []widget.Passage
	tick     int
	earlier  int // messages before it
	height   int
}

func (o *Office) speech(width, room int) (s speech) {
	messages := o.colony.Messages()
	messages = messages[:max(0, len(messages)-o.notes.back)]
	room -= pagerHeight + gap
	if len(messages) == 0 || linesIn(room, widget.Body) < 1 {
		return s
	}
	s.tick = messages[len(messages)-1].Tick
	for n, message := range slices.Backward(messages) {
		passage := o.shorten(widget.Body.Say(message.Text), width, linesIn(room, widget.Body))
		height := o.Height(width, passage)
		if message.Tick != s.tick || s.height+height > room {
			break
		}
		s.passages, s.height, s.earlier = slices.Insert(s.passages, 0, passage), s.height+height, n
	}
	s.height += pagerHeight + gap
	return s
}

func (o *Office) speak(b *widget.Box, s speech) {
	const arrow = 26
	if len(s.passages) == 0 {
		return
	}
	o.Write(b, s.passages...)
	pager := b.CutTop(pagerHeight).Inset(0, 1)
	o.underline(b.CutTop(gap/2+1), assets.Fade(widget.Muted, 0.25))
	b.CutTop(gap/2 - 1)
	o.Text(pager, words.Clock(s.tick), widget.Tiny)
	if s.earlier == 0 && o.notes.back == 0 {
		return
	}
	if o.Button(pager.CutRight(arrow), widget.Button{Label: "»", Name: "Latest", Help: "Go to the latest message.", Disabled: o.notes.back == 0}) {
		o.notes.back = 0
	}
	pager.CutRight(2)
	if o.Button(pager.CutRight(arrow), widget.Button{Label: "‹", Name: "Earlier", Help: "Read what was said before.", Disabled: s.earlier == 0}) {
		o.notes.back += len(s.passages)
	}
}
