// Package noise is two-dimensional simplex noise in fixed point, the same on every processor.
package noise

import (
	"wheal/world/fixed"
	"wheal/world/keyed"
)

// A Field is smooth noise over the tiles of a map.
type Field struct {
	Key keyed.Key
	// Width and Height are the size in tiles of the largest features.
	Width, Height int
	// Octaves counts the layers. Each is half the size and half the strength of the last.
	Octaves int
}

// At returns the field's value on a tile, from -1 to 1.
func (f Field) At(x, y int) fixed.Num {
	u, v := fixed.Ratio(x, f.Width), fixed.Ratio(y, f.Height)
	var sum fixed.Num
	for octave := range f.Octaves {
		// Simplex noise is 0 on its lattice, so each layer's lattice is shifted off the others.
		shift := f.Key.Uint64(uint64(octave))
		du, dv := fixed.Num(uint16(shift)), fixed.Num(uint16(shift>>16))
		sum += simplex(keyed.Key(shift), u<<octave+du, v<<octave+dv) << (f.Octaves - 1 - octave)
	}
	return (sum / (1<<f.Octaves - 1)).Clamp(-fixed.One, fixed.One)
}

const (
	skew   fixed.Num = 23988 // (√3-1)/2, which turns a lattice of triangles into one of squares
	unskew fixed.Num = 13849 // (3-√3)/6, which turns it back
	places           = 16    // binary, in a fixed.Num
	gain             = 99    // brings the greatest sum of three corners to about 1
)

// gradients are eight unit vectors, turned off the axes so that no streak follows the tiles.
var gradients = [8]fixed.Vec{
	{X: 60547, Y: 25080}, {X: 25080, Y: 60547}, {X: -25080, Y: 60547}, {X: -60547, Y: 25080},
	{X: -60547, Y: -25080}, {X: -25080, Y: -60547}, {X: 25080, Y: -60547}, {X: 60547, Y: -25080},
}

// simplex sums the pull of the three corners of the triangle that holds (x, y).
func simplex(key keyed.Key, x, y fixed.Num) fixed.Num {
	slide := (x + y).Mul(skew)
	i, j := (x + slide).Floor(), (y + slide).Floor()
	back := unskew * fixed.Num(i+j)
	x, y = x-fixed.Int(i)+back, y-fixed.Int(j)+back
	di, dj := 0, 1
	if x > y {
		di, dj = 1, 0
	}
	sum := pull(key, i, j, x, y) +
		pull(key, i+di, j+dj, x-fixed.Int(di)+unskew, y-fixed.Int(dj)+unskew) +
		pull(key, i+1, j+1, x-fixed.One+2*unskew, y-fixed.One+2*unskew)
	return sum * gain / fixed.One
}

// pull is what corner (i, j) adds at an offset from itself. The values are tiny, so it keeps
// twice the usual number of binary places. It shifts where it could divide, for speed.
func pull(key keyed.Key, i, j int, x, y fixed.Num) fixed.Num {
	falloff := max(fixed.Half-(x*x+y*y)>>places, 0)
	gradient := gradients[key.Uint64(uint64(uint32(i))<<32|uint64(uint32(j)))%8]
	falloff *= falloff
	return ((falloff * falloff >> (2 * places)) * (gradient.X*x + gradient.Y*y)) >> (2 * places)
}
