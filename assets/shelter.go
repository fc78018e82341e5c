package assets

// shelter is a thatched roof on posts, three tiles wide, anchored at the corner of its middle tile.
func shelter() picture {
	const left, right, eaves, ridge = -TileSize, 2 * TileSize, -3, -13
	p := newPicture(left, ridge-1, right, TileSize)
	for x := left + 5; x < right-5; x++ { // a windbreak of boards at the back
		top := 7 + Scatter((x-left)/4, 0, 12)%2
		p.box(x, top, 1, TileSize-top, palette["abbb"[(x-left)%4]])
	}
	p.box(left+5, 11, right-left-10, 1, palette['c'])
	for _, post := range [...]struct{ x, inward int }{{left + 3, 1}, {right - 5, -1}} {
		p.box(post.x, eaves, 1, TileSize-eaves, palette['d'])
		p.box(post.x+1, eaves, 1, TileSize-eaves, palette['c'])
		for n := range 5 {
			p.box(post.x+post.inward*(n+1), 2-n, 2, 1, palette['c'])
		}
	}
	p.box(left+2, eaves, right-left-4, 1, palette['b'])
	for y := ridge; y < eaves; y++ {
		inset := (eaves - y) * (eaves - y) / 14
		for x := left + inset; x < right-inset; x++ {
			course := (y - ridge + Scatter(x, 0, 13)%2) % 4
			p.dot(x, y, "Yeeddcc"[min(course+Scatter(x, y/3, 14)%3+(y-ridge)/5, 6)])
		}
	}
	p.box(left+7, ridge-1, right-left-14, 2, palette['c'])
	return p.outlined()
}
