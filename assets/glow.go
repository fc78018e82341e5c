package assets

import "math"

// halo is a white glow that thins out in steps, to be tinted and added around a flame.
func halo() picture {
	const radius, steps = 24, 14
	p := newPicture(-radius, -radius, radius, radius)
	p.each(func(x, y int) {
		near := max(0, 1-math.Hypot(float64(x)+0.5, float64(y)+0.5)/radius)
		p.SetRGBA(x, y, Fade(RGB(0xffffff), math.Round(near*near*steps)/steps))
	})
	return p
}

func sun() picture {
	const radius = 8
	p := newPicture(-radius, -radius, radius, radius)
	p.each(func(x, y int) {
		if math.Hypot(float64(x)+0.5, float64(y)+0.5) < radius {
			p.SetRGBA(x, y, RGB(0xfffae0))
		}
	})
	return p
}
