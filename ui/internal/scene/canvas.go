package scene

import (
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"wheal/assets"
	"wheal/ui/internal/camera"
	"wheal/ui/internal/sprite"
	"wheal/ui/internal/terrain"
	"wheal/world"
)

// A canvas holds the ground at the art's own resolution, or less from afar. Lighting it there and
// enlarging it once is cheap even without a GPU, and the light falls on whole pixels of art.
type canvas struct {
	store, used *ebiten.Image
	view        world.Rect
	stride      int // pixels of art to one of the canvas
}

func (c *canvas) begin(cam *camera.Camera) *ebiten.Image {
	c.view, c.stride = cam.View(), max(1, assets.TileSize/cam.TilePixels())
	size := image.Pt(c.view.Width(), c.view.Height()).Mul(assets.TileSize / c.stride)
	c.used = scratch(&c.store, size)
	c.used.Clear()
	return c.used
}

func (c *canvas) show(screen *ebiten.Image, cam *camera.Camera) {
	options, corner := &ebiten.DrawImageOptions{}, cam.Box(c.view).Min
	magnify := max(1, cam.Scale())
	options.GeoM.Scale(magnify, magnify)
	options.GeoM.Translate(float64(corner.X), float64(corner.Y))
	screen.DrawImage(c.used, options)
}

// at returns the pixel of the canvas at a point that is given in tiles.
func (c *canvas) at(x, y float64) image.Point {
	side := float64(assets.TileSize / c.stride)
	return image.Pt(int(math.Round((x-float64(c.view.Min.X))*side)), int(math.Round((y-float64(c.view.Min.Y))*side)))
}

// box returns the pixels of the canvas that an area covers.
func (c *canvas) box(area world.Rect) image.Rectangle {
	return image.Rectangle{Min: c.at(float64(area.Min.X), float64(area.Min.Y)), Max: c.at(float64(area.Max.X+1), float64(area.Max.Y+1))}
}

// stretch draws a square picture of an area, if there is one, on a part of the canvas.
func (c *canvas) stretch(dst, picture *ebiten.Image, area world.Rect) {
	if picture == nil {
		return
	}
	options, box := &ebiten.DrawImageOptions{}, c.box(area)
	scale := float64(box.Dx()) / float64(picture.Bounds().Dx())
	options.GeoM.Scale(scale, scale)
	options.GeoM.Translate(float64(box.Min.X), float64(box.Min.Y))
	dst.DrawImage(picture, options)
}

// paint adds a sprite that is bound for the canvas to the batch.
func (s *Scene) paint(frame assets.Sprite, x, y float64, tint color.RGBA) {
	s.batch.Sprite(frame, s.canvas.at(x, y), 1/float64(s.canvas.stride), tint)
}

// shadeLand lays the colour of the sky's light on the surface, and lets it fade with depth.
func (s *Scene) shadeLand(ground *ebiten.Image) {
	if s.sky.land == sprite.Plain {
		return
	}
	view, skyline := s.canvas.view, s.painter.Skyline
	edge := func(x int, depth float64) image.Point {
		return s.canvas.at(float64(x), float64(skyline.At(x-1)+skyline.At(x))/2+depth)
	}
	for x := view.Min.X; x <= view.Max.X; x++ {
		left, right := edge(x, 1), edge(x+1, 1)
		s.batch.Gradient([4]image.Point{{left.X, min(left.Y, 0)}, {right.X, min(right.Y, 0)}, left, right}, s.sky.land, s.sky.land)
		s.batch.Gradient([4]image.Point{left, right, edge(x, terrain.DaylightReach), edge(x+1, terrain.DaylightReach)}, s.sky.land, sprite.Plain)
	}
	s.batch.Multiply(ground)
}

// scratch returns the top left of a stored image, which it replaces if it is too small.
func scratch(store **ebiten.Image, size image.Point) *ebiten.Image {
	const slack = 32
	want := image.Rectangle{Max: size}
	if *store == nil || !want.In((*store).Bounds()) {
		room := image.Rectangle{Max: size.Add(image.Pt(slack, slack))}
		if *store != nil {
			room = room.Union((*store).Bounds())
			(*store).Deallocate()
		}
		*store = ebiten.NewImageWithOptions(room, &ebiten.NewImageOptions{Unmanaged: true})
	}
	return (*store).SubImage(want).(*ebiten.Image)
}
