package widget

import "iter"

// A List remembers how far a column of rows has been scrolled.
type List struct{ first int }

// Rows yields the index and the box of each row of a list that is in view, and shows a scroll bar
// if there are more. Its cost does not depend on count.
func (k *Kit) Rows(b Box, l *List, count, rowHeight int) iter.Seq2[int, Box] {
	fit := b.H / rowHeight
	if k.Hovered(b) {
		l.first -= 2 * k.In.Wheel
	}
	track := b.CutRight(14)
	if count > fit && k.Held(track) {
		l.first = (k.Cursor.Y-track.Y)*count/track.H - fit/2
	}
	l.first = max(min(l.first, count-fit), 0)
	if count > fit {
		track.CutLeft(5)
		length := max(track.H*fit/count, 20)
		k.Fill(track, Well)
		k.plate(Box{track.X, track.Y + (track.H-length)*l.first/(count-fit), track.W, length}, Ink, border)
	}
	return func(yield func(int, Box) bool) {
		for n := l.first; n < min(count, l.first+fit); n++ {
			if !yield(n, b.CutTop(rowHeight)) {
				return
			}
		}
	}
}
