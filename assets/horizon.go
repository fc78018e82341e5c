package assets

import (
	"image/color"
	"math"
)

// Strips of the distance repeat across the screen, and are anchored on the horizon at their left end.
const stripWidth = 640

// MoorShade is the tint of the moor in a deep valley.
var MoorShade = RGB(0x8ca898)

var sunshine, distance = RGB(0xfbecc8), RGB(0xa3bfd0)

// ridge is a height that joins up with itself at the ends of a strip.
func ridge(x, salt int) (height float64) {
	turn := 2 * math.Pi * float64(x) / stripWidth
	for _, waves := range []float64{2, 3, 5, 11, 23} {
		height += math.Sin(turn*waves+6*Chance(int(waves), 0, salt)) / waves
	}
	return height
}

func cloud(variant int) picture {
	p := newPicture(-52, -30, 52, 1)
	half := 22 + 5*float64(variant)
	for n := range 9 {
		along := float64(n*4%9)/4 - 1
		radius := (4 + half/4*(1-along*along)) * (0.6 + 0.5*Chance(n, variant, 7))
		p.each(func(x, y int) {
			dx, dy := (float64(x)-along*half*0.85)/1.4, float64(y)+radius*0.6
			switch {
			case math.Hypot(dx, dy) > radius:
			case y > -2:
				p.SetRGBA(x, y, RGB(0xc5d3e2))
			case math.Hypot(dx+2, dy+3) > radius:
				p.SetRGBA(x, y, RGB(0xdfe5ec))
			default:
				p.SetRGBA(x, y, RGB(0xfdf8ec))
			}
		})
	}
	return p
}

func sea(frame int) picture {
	p := newPicture(0, 0, stripWidth/2, 64)
	p.each(func(x, y int) {
		c := Mix(RGB(0x8fbdd0), RGB(0x3a7ca4), math.Sqrt(float64(y/3)/21))
		if wave := Scatter((x+y*5)/(3+y/8), y, 8); wave%19 == 0 && wave/19%3 != frame {
			c = Mix(c, RGB(0xffffff), 0.35)
		}
		p.SetRGBA(x, y, c)
	})
	return p
}

// cliffs paints land that stands in the sea between two columns, with an engine house at each site.
func cliffs(p picture, house picture, from, to, shore int, tall float64, sites ...int) {
	top := func(x int) int {
		inland := float64(min(x-from, to-x))
		return shore - int(tall*min(1, math.Sqrt(inland/22))*(0.6+min(0.4, inland/200))+ridge(x, from)*min(7, inland/3))
	}
	for _, x := range sites {
		p.stamp(house, x, top(x)+3)
	}
	for x := from; x < to; x++ {
		turf := top(x) + int(tall*0.45*Swell(float64(x)/11, 9)) + 2
		for y := top(x); y < shore; y++ {
			ink := "6778"[int(Swell(float64(x+y/3)/3, 10+y/9)*4)]
			if y < turf {
				ink = "ih"[min(1, (y-top(x))/4)]
			}
			p.dot(x, y, ink)
		}
		if Scatter(x/3, 0, 11)%3 > 0 {
			p.dot(x, shore, 'w')
		}
	}
}

func (p picture) hazed(share float64) picture {
	p.each(func(x, y int) {
		if p.has(x, y) {
			p.SetRGBA(x, y, Mix(p.RGBAAt(x, y), distance, share))
		}
	})
	return p
}

func farCoast(grids map[string]*grid) picture {
	p, house := newPicture(0, -48, stripWidth, 4), grids["part-engine-house"].frame(0, "")
	small := newPicture(-5, -13, 6, 0)
	small.each(func(x, y int) { small.SetRGBA(x, y, house.RGBAAt(x*2, y*2)) })
	cliffs(p, small, 10, 250, 2, 17, 90, 170)
	cliffs(p, small, 430, 560, 2, 13, 500)
	return p.hazed(0.72)
}

func bareHeadland(house picture) picture {
	p := newPicture(0, -60, stripWidth, 24)
	cliffs(p, house, 150, 420, 20, 38, 200, 345)
	return p
}

func headland(grids map[string]*grid) picture {
	return bareHeadland(grids["part-engine-house"].frame(0, "")).hazed(0.42)
}

// headlandLights is only the windows of the headland's engine houses, lit.
func headlandLights(grids map[string]*grid) picture {
	p := bareHeadland(grids["part-engine-lights"].frame(0, ""))
	p.each(func(x, y int) {
		if p.RGBAAt(x, y) != palette['y'] {
			p.SetRGBA(x, y, color.RGBA{})
		}
	})
	return p
}

// moor is the nearest strip: rolling fields with hedges.
func moor() picture {
	p := newPicture(0, 14, stripWidth, 84)
	for layer, field := range []color.RGBA{RGB(0x7ba272), RGB(0x628e5e), RGB(0x4d7850)} {
		for x := range stripWidth {
			top := 36 + layer*12 + int(ridge(x, 20+layer)*9)
			p.box(x, top, 1, 84, field)
			p.box(x, top, 1, 1, Mix(field, sunshine, 0.25))
			if hedge := int(Swell(float64(x)/3, layer)*3 + Swell(float64(x)/20, 30+layer)*9 - 7); hedge > 0 {
				p.box(x, top-hedge, 1, hedge+1, Mix(field, palette['f'], 0.3))
			}
		}
	}
	return p
}
