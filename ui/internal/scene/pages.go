package scene

import (
	"image"
	"math"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"wheal/assets"
	"wheal/ui/internal/terrain"
	"wheal/world"
)

const (
	sparePages     = 256    // are kept out of view, at 256 KiB each
	effortPerFrame = 50_000 // pixels
)

// pages caches the painted ground. A frame paints only so much of it, so that neither a zoom nor a
// jump holds one up; what is still to be painted shows less finely meanwhile.
type pages struct {
	painter *terrain.Painter
	changes changes
	cache   map[pageKey]*page
	frame   int
	settled int // the stride at which the whole view was last complete
}

type pageKey struct {
	at     world.Point
	stride int
}

func newPages(m *world.Map, painter *terrain.Painter) pages {
	return pages{painter: painter, changes: newChanges(m), cache: map[pageKey]*page{}}
}

// draw paints the ground onto a canvas, with the effort that so many frames are allowed.
func (ps *pages) draw(c *canvas, frames int) {
	effort := frames * effortPerFrame
	if ps.frame++; ps.frame == 1 { // a colony opens whole
		effort = math.MaxInt
	}
	var inView []*page
	for at := range squaresOf(c.view, world.ChunkSide*c.stride).Points() {
		key := pageKey{at, c.stride}
		if ps.cache[key] == nil {
			ps.cache[key] = newPage(key)
		}
		ps.cache[key].lastSeen = ps.frame
		inView = append(inView, ps.cache[key])
	}
	ps.changes.in(c.view.Grow(1), ps.spoil)
	ps.paint(inView, effort)

	complete := true
	for _, p := range inView {
		if !p.complete() {
			ps.standIn(c, p)
			complete = false
		}
		c.stretch(c.used, p.image, p.area)
	}
	if complete {
		ps.settled = c.stride
	}
	ps.evict(len(inView) + sparePages)
}

func (ps *pages) spoil(area world.Rect) {
	for stride := 1; stride <= assets.TileSize; stride *= 2 {
		for at := range squaresOf(area, world.ChunkSide*stride).Points() {
			if p := ps.cache[pageKey{at, stride}]; p != nil {
				p.spoil(area)
			}
		}
	}
}

// paint works on every core.
func (ps *pages) paint(inView []*page, effort int) {
	type patch struct {
		page    *page
		area    world.Rect
		picture *image.RGBA
	}
	var patches []*patch
	var painting sync.WaitGroup
	for _, p := range inView {
		for effort > 0 {
			area, needed := p.next()
			if !needed {
				break
			}
			effort -= p.effort(area)
			next := &patch{page: p, area: area}
			patches = append(patches, next)
			painting.Go(func() { next.picture = ps.painter.Paint(area, p.stride) })
		}
	}
	painting.Wait()
	for _, done := range patches {
		done.page.write(done.area, done.picture)
	}
}

// standIn covers the rest of a page with its sketch, and that with what there is of the last zoom.
func (ps *pages) standIn(c *canvas, p *page) {
	rest := p.rows(p.painted, p.area.Height())
	dst := c.used.SubImage(c.box(rest)).(*ebiten.Image)
	c.stretch(dst, p.sketched(ps.painter), p.area)
	if ps.settled == p.stride || ps.settled == 0 {
		return
	}
	for at := range squaresOf(rest, world.ChunkSide*ps.settled).Points() {
		if other := ps.cache[pageKey{at, ps.settled}]; other != nil && other.complete() {
			c.stretch(dst, other.image, other.area)
		}
	}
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
		release(&ps.cache[oldest].image)
		release(&ps.cache[oldest].sketch)
		delete(ps.cache, oldest)
	}
}
