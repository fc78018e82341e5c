package scene

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"wheal/assets"
	"wheal/ui/internal/camera"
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
