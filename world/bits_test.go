package world

import "testing"

func TestBitsHoldExactlyTheTilesThatWereSet(t *testing.T) {
	bounds := Between(Pt(0, 0), Pt(18, 10))
	in := func(p Point) bool { return bounds.Contains(p) && (p.X+2*p.Y)%3 == 0 }
	bits := NewBits(bounds.Width(), bounds.Height())
	for p := range bounds.Points() {
		bits.Set(p, true)
		bits.Set(p, in(p))
	}
	for p := range bounds.Grow(10).Points() {
		if bits.Has(p) != in(p) {
			t.Errorf("%v: got %v", p, bits.Has(p))
		}
	}
}

func TestMarksHoldEachTileOnceUntilTheyAreCleared(t *testing.T) {
	bounds := Between(Pt(0, 0), Pt(18, 10))
	marks := NewMarks(bounds.Width(), bounds.Height())
	for range 2 {
		for p := range bounds.Grow(10).Points() {
			if marks.Has(p) || marks.Add(p) != bounds.Contains(p) || marks.Add(p) || marks.Has(p) != bounds.Contains(p) {
				t.Fatalf("%v is marked wrongly", p)
			}
		}
		marks.Clear()
	}
}

func TestFillingBitsSetsExactlyTheTilesOfTheArea(t *testing.T) {
	const side = 19
	whole := Rect{Max: Point{side - 1, side - 1}}
	for from := range whole.Points() {
		for to := range whole.Points() {
			area := Rect{from, to} // some are empty
			got, want := NewBits(side, side), NewBits(side, side)
			got.Fill(area)
			for p := range area.Points() {
				want.Set(p, true)
			}
			if !got.Equal(&want) {
				t.Fatalf("filling %v set other tiles", area)
			}
		}
	}
}

func TestBitsKnowWhetherAnyTileIsInAnArea(t *testing.T) {
	const side = 19
	whole := Rect{Max: Point{side - 1, side - 1}}
	for tile := range whole.Points() {
		set := NewBits(side, side)
		set.Set(tile, true)
		for corner := range whole.Grow(4).Points() {
			area := Rect{corner, corner.Add(Point{2, 3})}
			if set.AnyIn(area) != area.Contains(tile) {
				t.Fatalf("with only %v set, AnyIn(%v) is %v", tile, area, set.AnyIn(area))
			}
		}
	}
}
