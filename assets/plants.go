package assets

import "math"

// clump paints a rough ball that is lit from the upper left. inks run from dark to light.
func (p picture) clump(cx, cy, rx, ry float64, inks string, salt int) {
	p.each(func(x, y int) {
		dx, dy := (float64(x)-cx)/rx, (float64(y)-cy)/ry
		leaf := Chance((x+y&1)>>1, y>>1, salt) - 0.5
		if math.Hypot(dx, dy)+leaf*0.3 > 1 {
			return
		}
		light := 0.5 - 0.2*dx - 0.42*dy + leaf*0.3
		p.dot(x, y, inks[min(max(int(light*float64(len(inks))), 0), len(inks)-1)])
	})
}

// tree is bent inland by the wind, as everything on this coast is.
func tree(variant int) picture {
	p := newPicture(-24, -58, 36, 3)
	height, lean := 22+float64(variant%3)*7, 4+8*Chance(variant, 0, 1)
	for y := 2; y > -int(height); y-- {
		up := max(0, -float64(y)/height)
		x, width := int(lean*up*up+math.Sin(up*6+float64(variant))), 4-int(up*2)
		if y > -2 {
			x, width = x-1, width+2
		}
		p.box(x-2, y, width, 1, palette['b'])
		p.dot(x-2, y, 'c')
		p.dot(x-2+width, y, 'a')
		if up > 0.5 {
			p.box(x-int((up-0.5)*22), y, 2, 1, palette['a'])
			p.box(x+int((up-0.5)*26), y, 2, 1, palette['b'])
		}
	}
	for n := range 13 {
		inks, spread, lift := "ffgh", 15.0, 0.0
		if n >= 6 {
			inks, spread, lift = "ghhij", 11, 3
		}
		angle := float64(n)*2.4 + float64(variant)
		size := 6 + 3*Chance(n, variant, 2)
		p.clump(lean+math.Cos(angle)*spread, -height-4-lift+math.Sin(angle)*6, size*1.2, size*0.8, inks, n)
	}
	return p
}

func gorse(variant int) picture {
	p := newPicture(-13, -14, 13, 2)
	for n := range 3 {
		size := 3.5 + 3*Chance(n, variant, 3)
		p.clump(float64(n*5-5), -size*0.6, size, size, "fggh", n+variant)
	}
	p.each(func(x, y int) {
		if y < -2 && p.has(x, y) && Scatter(x, y, variant)%9 < 2 {
			p.dot(x, y, "yyYo"[Scatter(x, y, 4)%4])
		}
	})
	return p
}
