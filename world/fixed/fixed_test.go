package fixed_test

import (
	"math/rand/v2"
	"testing"

	"wheal/world/fixed"
)

func TestLenIsTheRootRoundedDown(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 1))
	for range 10_000 {
		most := int64(1) << chance.IntN(31)
		v := fixed.Vec{X: fixed.Num(chance.Int64N(2*most) - most), Y: fixed.Num(chance.Int64N(2*most) - most)}
		if n, square := v.Len(), v.X*v.X+v.Y*v.Y; n*n > square || (n+1)*(n+1) <= square {
			t.Fatalf("%v has length %d", v, n)
		}
	}
}

func TestLeftAndRightRoundAlike(t *testing.T) {
	third := fixed.Ratio(1, 3)
	if third.Mul(third) != -(-third).Mul(third) || third.Div(fixed.Int(7)) != -(-third).Div(fixed.Int(7)) {
		t.Error("a product or a quotient depends on its sign")
	}
	if got := (-third).Floor(); got != -1 {
		t.Errorf("the tile at minus a third is %d", got)
	}
}
