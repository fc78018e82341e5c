package overlay

import (
	"image"
	"image/color"
	"strconv"

	"wheal/assets"
)

var ink = assets.RGB(0x14111c)

// stroke returns the width of a line that suits the zoom.
func (c Canvas) stroke() int { return max(1, int(c.Camera.Scale())) }

// number writes n in small figures, centred on a pixel. From afar it writes nothing.
func (c Canvas) number(n int, at image.Point, colour color.RGBA) {
	if c.Camera.Scale() < 1 {
		return
	}
	figures, scale := strconv.Itoa(n), max(2, c.stroke()*3/4)
	pitch := 4 * scale
	at.X -= (len(figures) - 1) * pitch / 2
	for _, figure := range figures {
		c.Batch.Sprite(c.Batch.Frames("digit").At(int(figure-'0')), at, float64(scale), colour)
		at.X += pitch
	}
}

func (c Canvas) dot(at image.Point, colour color.RGBA) {
	c.Batch.Dot(at, 3*c.stroke()+2, ink)
	c.Batch.Dot(at, 3*c.stroke(), colour)
}
