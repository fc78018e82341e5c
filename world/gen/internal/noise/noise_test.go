package noise

import (
	"testing"

	"wheal/world/fixed"
	"wheal/world/keyed"
)

func TestNoiseIsSmoothAndFillsItsRange(t *testing.T) {
	field := Field{Key: keyed.New(1, 0, "test"), Width: 64, Height: 64, Octaves: 1}
	var low, high, sum, steepest fixed.Num
	const side = 600
	for y := -side / 2; y < side/2; y++ {
		for x := -side / 2; x < side/2; x++ {
			value := field.At(x, y)
			low, high, sum = min(low, value), max(high, value), sum+value
			steepest = max(steepest, (value - field.At(x+1, y)).Abs(), (value - field.At(x, y+1)).Abs())
		}
	}
	if most := fixed.Ratio(9, 10); low > -most || high < most {
		t.Errorf("values run only from %.2f to %.2f", low.Float(), high.Float())
	}
	if mean := sum / (side * side); mean.Abs() > fixed.Ratio(1, 20) {
		t.Errorf("the mean is %.3f", mean.Float())
	}
	if steepest > fixed.Ratio(1, 8) {
		t.Errorf("neighbours differ by as much as %.3f", steepest.Float())
	}
}

func TestOctavesAddDetail(t *testing.T) {
	turns := func(octaves int) (n int) {
		field := Field{Key: keyed.New(1, 0, "test"), Width: 64, Height: 64, Octaves: octaves}
		for x := range 4000 {
			if here := field.At(x, 0); here > field.At(x-1, 0) && here > field.At(x+1, 0) {
				n++
			}
		}
		return n
	}
	if one, three := turns(1), turns(3); three < 2*one {
		t.Errorf("one octave has %d peaks, and three have only %d", one, three)
	}
}
