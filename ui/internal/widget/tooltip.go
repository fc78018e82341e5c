package widget

import "wheal/ui/internal/input"

const (
	hintDelay     = 18 // frames
	widestTooltip = 300
	tooltipPad    = 10
)

// A hint is the tooltip of the control under the cursor.
type hint struct {
	over         Box
	since, until int // frames
	passages     []Passage
}

// Hint explains a box once the cursor has rested on it.
func (k *Kit) Hint(b Box, title string, key input.Chord, help string) {
	if !k.Hovered(b) {
		return
	}
	if k.hint.until < k.frame-hintDelay || k.In.Left.Down { // no delay while moving along a row of buttons
		k.hint.since = k.frame
	}
	if name := k.In.Name(key); name != "" {
		title += " (" + name + ")"
	}
	k.hint.over, k.hint.until, k.hint.passages = b, k.frame, []Passage{Body.In(Brass).Say(title), Note.In(Chalk).Say(help)}
}

func (k *Kit) showHint() {
	if k.hint.until == k.frame && k.frame-k.hint.since >= hintDelay {
		k.tooltip(k.hint.over.Inset(0, -8), k.hint.passages)
	}
}

// Tooltip shows passages beside the cursor, at once. During a drag it keeps to the side away from
// what is being dragged out.
func (k *Kit) Tooltip(passages ...Passage) {
	const gap = 24
	near := Box{k.Cursor.X + gap, k.Cursor.Y - 10, 0, 30}
	width := k.tooltipWidth(passages) + 2*tooltipPad
	if near.X+width > k.Screen.W || k.In.Left.Down && k.Cursor.X < k.pressedAt.X-gap {
		near.X = k.Cursor.X - gap - width
	}
	k.tooltip(near, passages)
}

func (k *Kit) tooltipWidth(passages []Passage) (width int) {
	for _, p := range passages {
		width = max(width, min(k.Width(p.Text, p.Style), widestTooltip))
	}
	return width
}

// tooltip goes under a box or, near the foot of the screen, over it.
func (k *Kit) tooltip(near Box, passages []Passage) {
	const padY, foot = 7, 120
	width := k.tooltipWidth(passages)
	b := Box{near.X, near.Y + near.H, width + 2*tooltipPad, k.Height(width, passages...) + 2*padY - passageGap}
	b.X = max(min(b.X, k.Screen.W-b.W-4), 4)
	if b.Y+b.H > k.Screen.H-foot {
		b.Y = near.Y - b.H
	}
	k.Card(b)
	b = b.Inset(tooltipPad, padY)
	k.Write(&b, passages...)
}
