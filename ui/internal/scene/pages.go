package scene

import (
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"wheal/assets"
	"wheal/ui/internal/terrain"
	"wheal/world"
)

// sparePages are kept out of view, at 256 KiB each.
const sparePages = 256

// pages caches the painted ground.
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

func newPages(m *world.Map, painter *terrain.Painter) pages {
	return pages{tiles: m, painter: painter, cache: map[pageKey]*page{}}
}

// draw paints view onto dst, having brought its pages up to date on every core.
func (ps *pages) draw(dst *ebiten.Image, view world.Rect, stride int) {
	ps.frame++
	span := world.ChunkSide * stride
	index := func(tile int) int { return (tile - tile&(span-1)) / span } // rounds down, left of the map too
	inView := world.Between(world.Pt(index(view.Min.X), index(view.Min.Y)), world.Pt(index(view.Max.X), index(view.Max.Y)))

	var painting sync.WaitGroup
	for at := range inView.Points() {
		p := ps.cache[pageKey{at, stride}]
		if p == nil {
			p = newPage(at, stride)
			ps.cache[pageKey{at, stride}] = p
		}
		p.lastSeen = ps.frame
		if stale := p.appendStale(nil, ps.tiles); len(stale) > 0 {
			painting.Go(func() {
				for _, area := range stale {
					p.repaint(ps.painter, area)
				}
			})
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
