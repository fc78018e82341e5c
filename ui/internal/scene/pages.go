package scene

import (
	"image"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"wheal/assets"
	"wheal/ui/internal/terrain"
	"wheal/world"
)

const (
	pageSide   = world.ChunkSide * assets.TileSize // pixels
	sparePages = 256                               // kept out of view, at 256 KiB each
)

// pages caches the painted ground. Every page has the same number of pixels, and covers stride
// chunks each way, so a screen needs about as many pages however far out it is zoomed.
type pages struct {
	tiles   *world.Map
	painter *terrain.Painter
	cache   map[pageKey]*page
	frame   int
}

type pageKey struct {
	at     world.Point
	stride int
}

type page struct {
	image    *ebiten.Image
	stamps   []uint32 // of its chunks, when they were painted
	lastSeen int
}

func newPages(m *world.Map, painter *terrain.Painter) pages {
	return pages{tiles: m, painter: painter, cache: map[pageKey]*page{}}
}

// draw paints view onto dst, having brought its pages up to date on every core.
func (ps *pages) draw(dst *ebiten.Image, view world.Rect, stride int) {
	ps.frame++
	span := world.ChunkSide * stride
	page := func(tile int) int { return (tile - tile&(span-1)) / span } // rounds down, left of the map too
	inView := world.Between(world.Pt(page(view.Min.X), page(view.Min.Y)), world.Pt(page(view.Max.X), page(view.Max.Y)))

	var painting sync.WaitGroup
	for at := range inView.Points() {
		key := pageKey{at, stride}
		p := ps.open(key)
		if stale, found := ps.restamp(p, key); found {
			painting.Go(func() { ps.repaint(p, key, stale) })
		}
	}
	painting.Wait()

	for at := range inView.Points() {
		options, side := &ebiten.DrawImageOptions{}, assets.TileSize/stride
		options.GeoM.Translate(float64((at.X*span-view.Min.X)*side), float64((at.Y*span-view.Min.Y)*side))
		dst.DrawImage(ps.cache[pageKey{at, stride}].image, options)
	}
	ps.evict(inView.Width()*inView.Height() + sparePages)
}

func (ps *pages) open(key pageKey) *page {
	p := ps.cache[key]
	if p == nil {
		p = &page{image: ebiten.NewImage(pageSide, pageSide), stamps: make([]uint32, key.stride*key.stride)}
		ps.cache[key] = p
	}
	p.lastSeen = ps.frame
	return p
}

// restamp returns the chunks of a page that have changed, counted from its corner. A chunk's edge
// shows its neighbours' tiles, so their changes count too.
func (ps *pages) restamp(p *page, key pageKey) (stale world.Rect, found bool) {
	for n := range p.stamps {
		within := world.Pt(n%key.stride, n/key.stride)
		stamp := uint32(1)
		for _, chunk := range world.Pt(key.at.X*key.stride, key.at.Y*key.stride).Add(within).Reach() {
			stamp += ps.tiles.Revision(chunk)
		}
		if stamp == p.stamps[n] {
			continue
		}
		if !found {
			stale = world.Only(within)
		}
		p.stamps[n], stale, found = stamp, stale.Union(world.Only(within)), true
	}
	return stale, found
}

func (ps *pages) repaint(p *page, key pageKey, chunks world.Rect) {
	const side = world.ChunkSide
	first := world.Pt((key.at.X*key.stride+chunks.Min.X)*side, (key.at.Y*key.stride+chunks.Min.Y)*side)
	picture := ps.painter.Paint(world.Between(first, first.Add(world.Pt(chunks.Width()*side-1, chunks.Height()*side-1))), key.stride)
	corner := image.Pt(chunks.Min.X, chunks.Min.Y).Mul(pageSide / key.stride)
	p.image.SubImage(picture.Rect.Add(corner)).(*ebiten.Image).WritePixels(picture.Pix)
}

// evict drops the pages that were seen longest ago until no more than keep are left.
func (ps *pages) evict(keep int) {
	for len(ps.cache) > keep {
		oldest, when := pageKey{}, ps.frame
		for key, p := range ps.cache {
			if p.lastSeen < when {
				oldest, when = key, p.lastSeen
			}
		}
		ps.cache[oldest].image.Deallocate()
		delete(ps.cache, oldest)
	}
}
