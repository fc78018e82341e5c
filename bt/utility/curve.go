package utility

import "wheal/world/fixed"

// A Curve turns a measurement, in any unit, into a score. Scores outside 0 to 1 are clamped.
type Curve func(input fixed.Num) fixed.Num

// Linear scores 0 at the input none and 1 at the input full, and is level beyond them. It falls if full is
// the smaller. If they are equal it is a [Step].
func Linear(none, full fixed.Num) Curve {
	if none == full {
		return Step(full)
	}
	low, high := min(none, full), max(none, full)
	return func(input fixed.Num) fixed.Num { return (input.Clamp(low, high) - none).Div(full - none) }
}

// Quadratic is like [Linear], but stays low for longer: for a need that matters only once it is pressing.
func Quadratic(none, full fixed.Num) Curve {
	linear := Linear(none, full)
	return func(input fixed.Num) fixed.Num {
		x := linear(input)
		return times(x, x)
	}
}

// Smooth is like [Linear], but S-shaped: it changes slowly near both ends, and fastest half way.
func Smooth(none, full fixed.Num) Curve {
	linear := Linear(none, full)
	return func(input fixed.Num) fixed.Num {
		x := linear(input)
		return max(x*x*(3*fixed.One-2*x)/(fixed.One*fixed.One), min(x, 1))
	}
}

// Step scores 0 below a threshold, and 1 from it upward.
func Step(threshold fixed.Num) Curve {
	return func(input fixed.Num) fixed.Num {
		if input < threshold {
			return 0
		}
		return fixed.One
	}
}

// times multiplies scores without letting rounding make a veto of two small ones.
func times(a, b fixed.Num) fixed.Num { return max(a.Mul(b), min(a, b, 1)) }
