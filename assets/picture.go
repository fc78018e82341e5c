package assets

import (
	"image"
	"image/color"
	"image/draw"
)

// A picture is one frame before it is packed. The point (0, 0) is its anchor, so its bounds may
// start anywhere.
type picture struct{ *image.RGBA }

func newPicture(x0, y0, x1, y1 int) picture {
	return picture{image.NewRGBA(image.Rect(x0, y0, x1, y1))}
}

func (p picture) dot(x, y int, ink byte) { p.SetRGBA(x, y, palette[ink]) }

func (p picture) has(x, y int) bool { return p.RGBAAt(x, y).A > 0 }

func (p picture) box(x, y, width, height int, c color.RGBA) {
	draw.Draw(p, image.Rect(x, y, x+width, y+height), image.NewUniform(c), image.Point{}, draw.Src)
}

// stamp draws q over p, with q's anchor at (x, y).
func (p picture) stamp(q picture, x, y int) {
	draw.Draw(p, q.Rect.Add(image.Pt(x, y)), q, q.Rect.Min, draw.Over)
}

// each calls paint for every point of p.
func (p picture) each(paint func(x, y int)) {
	for y := p.Rect.Min.Y; y < p.Rect.Max.Y; y++ {
		for x := p.Rect.Min.X; x < p.Rect.Max.X; x++ {
			paint(x, y)
		}
	}
}

// outlined returns p with a line of ink around it, which lifts a figure off any ground.
func (p picture) outlined() picture {
	out := picture{image.NewRGBA(p.Rect.Inset(-1))}
	out.each(func(x, y int) {
		if p.has(x-1, y) || p.has(x+1, y) || p.has(x, y-1) || p.has(x, y+1) {
			out.dot(x, y, 'k')
		}
	})
	out.stamp(p, 0, 0)
	return out
}

// trimmed returns p without its clear margins.
func (p picture) trimmed() picture {
	var used image.Rectangle
	p.each(func(x, y int) {
		if p.has(x, y) {
			used = used.Union(image.Rect(x, y, x+1, y+1))
		}
	})
	return picture{p.SubImage(used).(*image.RGBA)}
}

// ghost returns p in pale greys, to be tinted as a blueprint.
func (p picture) ghost() picture {
	out := picture{image.NewRGBA(p.Rect)}
	out.each(func(x, y int) {
		if c := p.RGBAAt(x, y); c.A > 0 {
			out.SetRGBA(x, y, Fade(RGB(0xffffff), min(1, float64(c.R)/190)))
		}
	})
	return out
}
