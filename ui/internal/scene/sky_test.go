package scene

import (
	"image/color"
	"testing"

	"wheal/ui/internal/play"
	"wheal/world"
)

func brightness(c color.RGBA) int { return (int(c.R) + int(c.G) + int(c.B)) / 3 }

func TestTheSkyTurnsSmoothlyAndTheLandStaysReadable(t *testing.T) {
	for _, overcast := range []float64{0, 1} {
		last := skyAt(0, overcast)
		for tick := range world.TicksPerDay + 1 {
			_, passed := play.Day(tick)
			now := skyAt(passed, overcast)
			if jump := brightness(now.low) - brightness(last.low); max(jump, -jump) > 2 || brightness(now.land) < 128 {
				t.Fatalf("on tick %d the sky jumps by %d, and the land is lit at %d", tick, jump, brightness(now.land))
			}
			last = now
		}
		if day, night := skyAt(play.Afternoon, overcast), skyAt(play.Night+0.1, overcast); brightness(night.low) > brightness(day.low)*2/3 {
			t.Errorf("the sky is %v by night and %v by day", night.low, day.low)
		}
	}
}
