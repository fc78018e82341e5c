package hud

import (
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"wheal/ui/internal/input"
	"wheal/ui/internal/tool"
	"wheal/ui/internal/widget"
	"wheal/workmgr"
)

var noKey input.Chord

// toolOptions shows the settings that the tool in hand uses, over the tool bar.
func (h *HUD) toolOptions(free *widget.Box) {
	const rim, digit, caption, option, undo = 5, 28, 66, 160, 64
	t, width := h.hand.Tool(), 2*rim+undo
	if t.Is(tool.Ranked) {
		width += caption + workmgr.TopPriority*digit + pad
	}
	if t.Is(tool.Plans) {
		width += option
	}
	b := h.centred(free, width, digit+2*rim)
	for n := 1; n <= workmgr.TopPriority; n++ {
		if h.kit.In.Take(priorityKey(n)) {
			h.hand.Priority = n
		}
	}
	if !t.Is(tool.Ranked | tool.Plans) {
		return
	}
	h.kit.Panel(b)
	b = b.Inset(rim, rim)
	if t.Is(tool.Ranked) {
		h.kit.Text(b.CutLeft(caption), "Priority", widget.Body.In(widget.Muted).Centre())
		for n := 1; n <= workmgr.TopPriority; n++ {
			button := widget.Button{
				Label: strconv.Itoa(n), Name: "Priority " + strconv.Itoa(n), Key: priorityKey(n),
				Help: "9 is done first, and 1 last.", On: n == h.hand.Priority,
			}
			if h.kit.Button(b.CutLeft(digit), button) {
				h.hand.Priority = n
			}
		}
		b.CutLeft(pad)
	}
	if t.Is(tool.Plans) {
		box := b.CutLeft(option).Inset(4, 0)
		h.kit.Hint(box, "Draw suspended", input.DrawSuspended, "Lay out a plan now, and resume it when you are ready.")
		if h.kit.Switch(box, "Draw suspended", h.hand.Suspended) || h.kit.In.Take(input.DrawSuspended) {
			h.hand.Suspended = !h.hand.Suspended
		}
	}
	if h.kit.Button(b, widget.Button{Label: "Undo", Key: input.Undo, Help: "Take back the last order.", Disabled: !h.session.CanUndo()}) {
		h.undo()
	}
}

func priorityKey(n int) input.Chord { return input.Key(ebiten.KeyDigit0 + ebiten.Key(n)) }
