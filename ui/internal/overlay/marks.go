package overlay

import (
	"image"
	"image/color"
	"slices"
	"strconv"

	"wheal/assets"
)

// mostTags keeps a crowd from burying the map in numbers.
const mostTags = 400

var ink = assets.RGB(0x14111c)

// A tag is a coloured number on a dark plate.
type tag struct {
	box     image.Rectangle
	figures string
	colour  color.RGBA
}

// stroke returns the width of a line that suits the zoom.
func (c *Canvas) stroke() int { return max(1, int(c.Camera.Scale())) }

func (c *Canvas) figureScale() int { return max(2, c.stroke()*3/4) }

// number tags a pixel, or the first free place above it. From afar it does nothing.
func (c *Canvas) number(n int, at image.Point, colour color.RGBA) {
	if c.Camera.Scale() < 1 || len(c.tags) == mostTags {
		return
	}
	figures := strconv.Itoa(n)
	size := image.Pt(4*len(figures)+1, 7).Mul(c.figureScale())
	box := image.Rectangle{Max: size}.Add(at).Sub(size.Div(2))
	for slices.ContainsFunc(c.tags, func(t tag) bool { return t.box.Inset(-1).Overlaps(box) }) {
		box = box.Sub(image.Pt(0, size.Y+2))
	}
	c.tags = append(c.tags, tag{box, figures, colour})
}

// drawTags comes last, so that no line crosses a number.
func (c *Canvas) drawTags() {
	scale, digits := c.figureScale(), c.Batch.Frames("digit")
	for _, t := range c.tags {
		c.Batch.Fill(t.box, ink)
		for n, figure := range t.figures {
			c.Batch.Sprite(digits.At(int(figure-'0')), t.box.Min.Add(image.Pt(2+4*n, 3).Mul(scale)), float64(scale), t.colour)
		}
	}
	c.tags = c.tags[:0]
}

func (c *Canvas) dot(at image.Point, colour color.RGBA) {
	c.Batch.Dot(at, 3*c.stroke()+2, ink)
	c.Batch.Dot(at, 3*c.stroke(), colour)
}
