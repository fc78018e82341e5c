package scene

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"wheal/assets"
	"wheal/ui/internal/terrain"
	"wheal/world"
)

const pageSide = world.ChunkSide * assets.TileSize // pixels

// A page is a square of painted ground. Every page has the same number of pixels, and covers stride
// chunks each way, so a screen needs about as many pages however far out it is zoomed.
type page struct {
	area     world.Rect
	stride   int
	image    *ebiten.Image // nil until it is first painted
	lastSeen int           // frame

	// What it was painted from. Both reach one step beyond it, since a tile's looks depend on its neighbours.
	revisions world.Grid[uint32]
	tiles     world.Grid[world.Tile]
}

func newPage(at world.Point, stride int) *page {
	span := world.ChunkSide * stride
	first := world.Pt(at.X*span, at.Y*span)
	return &page{
		area: world.Between(first, first.Add(world.Pt(span-1, span-1))), stride: stride,
		revisions: world.NewGrid[uint32](stride+2, stride+2), tiles: world.NewGrid[world.Tile](span+2, span+2),
	}
}

// appendStale appends the areas that look different now. Revisions say which chunks to look in, and
// the remembered tiles narrow that down, so digging one tile repaints nine.
func (p *page) appendStale(dst []world.Rect, m *world.Map) []world.Rect {
	const side = world.ChunkSide
	watched, firstChunk := p.area.Grow(1), world.Pt(p.area.Min.X/side-1, p.area.Min.Y/side-1)
	for n := range p.revisions.Bounds().Points() {
		chunk := firstChunk.Add(n)
		if m.Revision(chunk) == p.revisions.At(n) {
			continue
		}
		*p.revisions.Ref(n) = m.Revision(chunk)
		corner, changed := world.Pt(chunk.X*side, chunk.Y*side), []world.Point(nil)
		for at := range world.Between(corner, corner.Add(world.Pt(side-1, side-1))).Clip(watched).Points() {
			if known := p.tiles.Ref(at.Sub(watched.Min)); *known != m.At(at) {
				if *known = m.At(at); p.image != nil {
					changed = append(changed, at)
				}
			}
		}
		if len(changed) > 0 {
			dst = append(dst, around(changed).Grow(1).Clip(p.area))
		}
	}
	if p.image == nil {
		p.image = ebiten.NewImage(pageSide, pageSide)
		dst = append(dst, p.area)
	}
	return dst
}

func around(tiles []world.Point) world.Rect {
	area := world.Only(tiles[0])
	for _, at := range tiles {
		area = area.Union(world.Only(at))
	}
	return area
}

func (p *page) repaint(painter *terrain.Painter, area world.Rect) {
	picture := painter.Paint(area, p.stride)
	corner := image.Point(area.Min.Sub(p.area.Min)).Mul(assets.TileSize / p.stride)
	p.image.SubImage(picture.Rect.Add(corner)).(*ebiten.Image).WritePixels(picture.Pix)
}
