package office

import (
	"image/color"

	"wheal/assets"
	"wheal/ui/internal/widget"
	"wheal/ui/internal/words"
)

// A button is drawn in ink, or in wax if it is the thing to press.
type button struct {
	label, help  string
	waxed        bool
	on, disabled bool
}

// unless returns the button disabled, with the reason as its help, if there is a reason.
func (b button) unless(refusal error) button {
	if refusal != nil {
		b.disabled, b.help = true, sentence(refusal)
	}
	return b
}

func sentence(err error) string { return words.Capital(err.Error()) + "." }

func (p pen) button(b widget.Box, button button) (clicked bool) {
	edge, face, letters := sepia, foxed, gall
	switch {
	case button.disabled:
		edge, face, letters = ruling, cream, assets.Mix(sepia, cream, 0.35)
	case button.on:
		edge, face, letters = gall, assets.Mix(gall, sepia, 0.4), cream
	case button.waxed:
		edge, face, letters = assets.Mix(wax, gall, 0.6), wax, widget.Chalk
	}
	if !button.disabled && p.Hovered(b) && !p.In.Left.Down {
		face = assets.Mix(face, widget.Brass, 0.25)
	}
	p.Fill(b.Inset(1, 1), face)
	p.Outline(b, edge)
	if !button.disabled {
		p.Fill(widget.Box{X: b.X + 2, Y: b.Y + 1, W: b.W - 4, H: 1}, assets.Fade(widget.Chalk, 0.3))
	}
	p.Text(b.Inset(2, 0), button.label, entry.In(letters).Centre())
	if button.help != "" {
		p.Hint(b, button.label, noKey, button.help)
	}
	return !button.disabled && p.Clicked(b)
}

// tab shows a tab on the top edge of the paper, and reports whether it was clicked.
func (p pen) tab(b widget.Box, name, help string, open bool) bool {
	face, style := assets.Mix(ruling, sepia, 0.35), rubric.In(gall)
	switch {
	case open:
		face, style = cream, rubric
		p.Fill(widget.Box{X: b.X, Y: b.Y + b.H, W: b.W, H: 5}, cream)
	case p.Hovered(b):
		face = foxed
	}
	if !open {
		b.CutTop(3)
	}
	p.Hint(b, name, noKey, help)
	p.Fill(b.CutTop(2).Inset(2, 0), face)
	p.Fill(b, face)
	p.Text(b, name, style.Centre())
	return p.Clicked(b)
}

// stepper cuts buttons that lower and raise a number off the ends of b, and returns the new number.
// With Shift they go ten steps at a time.
func (p pen) stepper(b *widget.Box, value, step, least, most int) int {
	if p.In.Shift {
		step *= 10
	}
	lower := p.button(b.CutLeft(b.H), button{label: "−", disabled: value <= least})
	raise := p.button(b.CutRight(b.H), button{label: "+", disabled: value >= most})
	switch {
	case lower:
		return max(value-step, least)
	case raise:
		return min(value+step, most)
	}
	return value
}

// tickBox shows a box with a label, and reports whether it was clicked.
func (p pen) tickBox(b widget.Box, label string, ticked bool) bool {
	clicked, box := p.Clicked(b), b.CutLeft(tickSide).Centred(tickSide, tickSide)
	p.Fill(box.Inset(1, 1), foxed)
	p.Outline(box, sepia)
	if ticked {
		p.tick(box, wax)
	}
	b.CutLeft(gap)
	p.Text(b, label, entry)
	return clicked
}

const tickSide = 15

func (p pen) tick(box widget.Box, c color.RGBA) {
	p.stroke(box.X+3, box.Y+7, box.X+6, box.Y+10, 3, c)
	p.stroke(box.X+6, box.Y+10, box.X+13, box.Y+2, 3, c)
}
