package assets

// countHouse stands behind the depot: granite walls, a slate roof and a chimney.
func countHouse(grids map[string]*grid) picture {
	p := newPicture(-28, -46, 28, 1)
	p.masonry(-23, -21, 23, 1)
	p.box(-23, -21, 46, 2, palette['6'])
	for y := -35; y < -21; y++ {
		half := 26 - (-22-y)/2
		for x := -half; x < half; x++ {
			course := (y + 64) / 3
			ink := "3343"[Scatter((x+64+course*2)/4, course, 6)%4]
			if (y+64)%3 == 0 {
				ink = '2'
			}
			if y == -35 {
				ink = 'r'
			}
			p.dot(x, y, ink)
		}
	}
	p.masonry(11, -42, 18, -32)
	p.box(10, -43, 9, 2, palette['9'])
	p.box(13, -46, 3, 3, palette['r'])
	p.stamp(grids["part-door"].frame(0, ""), -13, 0)
	p.stamp(grids["part-window"].frame(0, ""), windowX, windowY)
	return p.outlined()
}

const windowX, windowY = 14, -7

// houseLights is laid over the count house after dark.
func houseLights(grids map[string]*grid) picture {
	p := newPicture(-28, -46, 28, 1)
	p.stamp(grids["part-window"].frame(1, ""), windowX, windowY)
	return p.trimmed()
}

func (p picture) masonry(x0, y0, x1, y1 int) {
	for y := y0; y < y1; y++ {
		course := (y + 64) / 4
		for x := x0; x < x1; x++ {
			along := x + 64 + course*4
			ink := "8898788"[Scatter(along/7, course, 5)%7]
			if y&3 == 3 || along%7 == 0 {
				ink = '7'
			}
			if x >= x1-2 {
				ink = "76"[x-x1+2]
			}
			p.dot(x, y, ink)
		}
	}
}
