package hud

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"wheal/assets"
	"wheal/game"
	"wheal/ui/internal/widget"
	"wheal/ui/internal/words"
	"wheal/world"
)

const stockIcon, stockHeight = 33, 32

// staples are shown even when there are none. Any other kind comes with the economy.
var staples = []world.Item{world.Stone, world.Ore, world.Timber, world.Provisions, world.Meal}

// items returns the kinds of goods that this colony has a use for.
func (h *HUD) items() []world.Item {
	return slices.DeleteFunc(slices.Clone(world.Items[:]), func(kind world.Item) bool {
		switch colony := h.session.Colony; {
		case h.holding(kind):
			return false
		case kind == world.Provisions || kind == world.Meal:
			return !colony.Has(game.Needs)
		default:
			return !slices.Contains(staples, kind) && !colony.Has(game.Economy)
		}
	})
}

func (h *HUD) holding(kind world.Item) bool {
	work := h.session.Colony.Work()
	return work.Total(kind, world.Stored)+work.Total(kind, world.Loose)+h.census.carried[kind] > 0
}

// A shelf is the stocks that are worth showing, laid out to fit a width.
type shelf struct {
	kinds  []world.Item
	widths []int
	total  int
	named  bool // there is room to say what each is
}

func (h *HUD) shelf(room int) (s shelf) {
	s.kinds = slices.DeleteFunc(h.items(), func(kind world.Item) bool { return !slices.Contains(staples, kind) && !h.holding(kind) })
	for _, s.named = range [...]bool{true, false} {
		s.widths, s.total = nil, 0
		for _, kind := range s.kinds {
			width := stockIcon + 4 + max(h.kit.Width(s.caption(kind, 999), widget.Tiny), h.kit.Width("99999", widget.Body))
			s.widths, s.total = append(s.widths, width), s.total+width
		}
		if s.total <= room {
			break
		}
	}
	return s
}

func (s shelf) caption(kind world.Item, more int) (caption string) {
	if s.named {
		caption = words.Goods(kind) + " "
	}
	if more > 0 {
		caption += "+" + words.Short(more)
	}
	return strings.TrimSpace(caption)
}

// stockStrip hangs under the top bar, where that has no room for the stocks.
func (h *HUD) stockStrip(free *widget.Box) {
	const rim = 2
	s, b := h.shelf(free.W-2*margin), free.CutTop(stockHeight+2*rim)
	b = b.CutLeft(s.total + 2*margin)
	h.kit.Panel(b)
	h.stocks(b.Inset(margin, rim), s)
}

func (h *HUD) stocks(line widget.Box, s shelf) {
	work := h.session.Colony.Work()
	for n, kind := range s.kinds {
		b := line.CutLeft(s.widths[n])
		stored, loose, carried := work.Total(kind, world.Stored), work.Total(kind, world.Loose), h.census.carried[kind]
		h.kit.Hint(b, words.Capital(words.Goods(kind)), noKey,
			fmt.Sprintf("%d stored, %d lying loose, %d being carried and %d on sites.", stored, loose, carried, work.Total(kind, world.OnSite)))
		h.kit.Icon(b.CutLeft(stockIcon), assets.Name("icon-", kind), 2)
		b.CutLeft(2)
		figure := strconv.Itoa(stored)
		if h.kit.Width(figure, widget.Body) > b.W {
			figure = words.Short(stored)
		}
		h.kit.Text(b.CutTop(18), figure, widget.Body)
		h.kit.Text(b, s.caption(kind, loose+carried), widget.Tiny)
	}
}
