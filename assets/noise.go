package assets

import "math"

// Scatter returns a well-mixed number for a place. It is for looks only: the same arguments always
// give the same number, so nothing has to be stored to keep a picture still.
func Scatter(x, y, salt int) int {
	h := uint32(x)*0x9e3779b1 ^ uint32(y)*0x85ebca6b ^ uint32(salt)*0xc2b2ae35
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>13) * 0x297a2d39
	return int((h ^ h>>16) >> 1)
}

// Chance is Scatter as a number from 0 up to 1.
func Chance(x, y, salt int) float64 { return float64(Scatter(x, y, salt)) / (1 << 31) }

// Swell rises and falls smoothly between 0 and 1, about once for each unit of x.
func Swell(x float64, salt int) float64 {
	whole := math.Floor(x)
	t := x - whole
	from, to := Chance(int(whole), 0, salt), Chance(int(whole)+1, 0, salt)
	return from + (to-from)*t*t*(3-2*t)
}
