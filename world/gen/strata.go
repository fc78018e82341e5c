package gen

import (
	"wheal/world"
	"wheal/world/fixed"
)

// A stratum turns one ground into another from some way down. On a shallow map it begins sooner.
type stratum struct {
	from, to world.Ground
	depth    int // rows under the surface
	percent  int // of the way to the bottom
}

var strata = [...]stratum{
	{world.Rock, world.Granite, 58, 55},
	{world.Lode, world.CopperLode, 38, 45},
	{world.CopperLode, world.SilverLode, 80, 75},
}

// deepen hardens the rock and enriches the lodes with depth.
func (l *land) deepen() {
	sway := l.field("strata", 40, 1, 2)
	for x := range l.Width() {
		for i, s := range strata {
			top := l.surface[x] + min(s.depth, (l.Height()-l.surface[x])*s.percent/100) + (sway.At(x, 7*i)*4 + fixed.Half).Floor()
			for p := world.Pt(x, top); p.Y < l.Height(); p.Y++ {
				if l.At(p).Ground == s.from {
					l.Set(p, world.Tile{Ground: s.to})
				}
			}
		}
	}
}
