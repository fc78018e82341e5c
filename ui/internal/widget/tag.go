package widget

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"
)

func (k *Kit) tagRim() int { return 3 * k.hairline() }

// TagSize returns the pixels that a few words take when they are written on the map.
func (k *Kit) TagSize(s string) image.Point {
	return image.Pt(k.fonts.width(s, tinyFont)+2*k.tagRim(), int(k.fonts[tinyFont].Size)+k.tagRim())
}

// DrawTag writes such words at once, and so under all the panels.
func (k *Kit) DrawTag(screen *ebiten.Image, pixels image.Rectangle, s string, c color.RGBA) {
	pixels.Min.X += k.tagRim()
	k.fonts.draw(screen, Label{Text: s, Pixels: pixels, style: Tiny.In(c)})
}
