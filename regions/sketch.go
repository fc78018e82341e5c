package regions

import (
	"wheal/world"
	"wheal/world/sketch"
)

var (
	homeInks   = [...]sketch.Ink{0x50c8a0, 0x5090f0, 0xb0d850, 0xa080f0, 0x60c060, 0x50d0e8, 0xe8d060, 0x7070f0}
	cutOffInks = [...]sketch.Ink{0xd05850, 0xb04878, 0xd88060, 0xa03838}
)

// Sketch draws the regions in view and, from close to, their links. Those with no path to home are in reds.
func (g *Graph) Sketch(pad *sketch.Pad, home world.Point) {
	pad.Ink(homeInks[0], "A region joined to the depot")
	pad.Ink(cutOffInks[0], "In reds: one cut off from it")
	link := pad.Ink(0xffffff, "A link between two regions")
	for p := range pad.Tiles() {
		id := g.RegionAt(p)
		if id == 0 {
			continue
		}
		inks := cutOffInks[:]
		if g.Connected(p, home) {
			inks = homeInks[:]
		}
		// Links only cross the edges of squares, so a chequer of squares gives linked regions different hues.
		pad.Fill(p, inks[(p.X/Side%2+p.Y/Side%2*2+int(id)*4)%len(inks)])
	}
	if !pad.Close() {
		return
	}
	for _, l := range g.AppendLinks(nil, world.Between(pad.View())) {
		from, to := sketch.Centre(l.From), sketch.Centre(l.To)
		pad.Line(from, to, link)
		pad.Dot(from, link)
		pad.Dot(to, link)
	}
}
