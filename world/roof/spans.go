package roof

import "wheal/world"

// AppendSpans appends every unsupported span that touches an area, each as the row of tiles under its roof.
func (v View) AppendSpans(dst []world.Rect, area world.Rect) []world.Rect {
	for y := area.Min.Y; y <= area.Max.Y; y++ {
		for x := area.Min.X; x <= area.Max.X; x++ {
			span := world.Only(world.Pt(x, y))
			if !v.unsupported(span.Min) {
				continue
			}
			for v.unsupported(world.Pt(span.Min.X-1, y)) {
				span.Min.X--
			}
			for v.unsupported(world.Pt(span.Max.X+1, y)) {
				span.Max.X++
			}
			x, dst = span.Max.X, append(dst, span)
		}
	}
	return dst
}
