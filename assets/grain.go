package assets

import "math"

const grainSide = 256

// A Speck is one pixel of a Grain.
type Speck struct {
	Relief   int8  // -1 in a joint, 1 on a stone's lit edge, and 0 on its face
	Luck     uint8 // a random number that the whole stone shares
	ToX, ToY int8  // the way to the stone's middle
}

// A Grain is a seamless pattern of packed stones. It has no colour: the terrain painter asks what
// lies at the middle of each stone, so that one ground meets another along the joints.
type Grain [grainSide][grainSide]Speck

// NewGrain returns stones of about the given size, whose sides must be powers of two.
func NewGrain(width, height int) *Grain {
	g := new(Grain)
	for y := range grainSide {
		for x := range grainSide {
			g[y][x] = nearestStone(x, y, width, height)
		}
	}
	for y := range grainSide {
		for x := range grainSide {
			switch luck := g[y][x].Luck; {
			case g.At(x, y+1).Luck != luck || g.At(x+1, y).Luck != luck:
				g[y][x].Relief = -1
			case g.At(x, y-1).Luck != luck && luck%3 > 0:
				g[y][x].Relief = 1
			}
		}
	}
	return g
}

// At returns the speck at any point, since the grain repeats.
func (g *Grain) At(x, y int) Speck { return g[y&(grainSide-1)][x&(grainSide-1)] }

func nearestStone(x, y, width, height int) (speck Speck) {
	best := math.MaxInt
	for row := y/height - 1; row <= y/height+1; row++ {
		for column := x/width - 1; column <= x/width+1; column++ {
			luck := Scatter(column&(grainSide/width-1), row&(grainSide/height-1), width)
			dx, dy := column*width+luck%width-x, row*height+(luck>>8)%height-y
			if far := dx*dx*height*height + dy*dy*width*width; far < best {
				best, speck = far, Speck{Luck: uint8(luck >> 16), ToX: int8(dx), ToY: int8(dy)}
			}
		}
	}
	return speck
}
