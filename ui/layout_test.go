package ui

import (
	"image"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"wheal/ui/internal/input"
	"wheal/ui/internal/overlay"
	"wheal/world"
)

func TestNoTextIsClippedOrOverlaps(t *testing.T) {
	p := sitDown(t, "testdata/troubles.toml")
	p.use(ebiten.KeyZ, world.Pt(14, 2), world.Pt(16, 2))
	p.checkLabels("the stockpile")
	p.read("has died")
	p.click(p.look().Miners[0].Name + " is starving")
	p.read("Plan for food")
	p.press(ebiten.KeySpace)
	p.press(ebiten.KeyF)
	p.click("Overlays")
	p.strike(input.Rewind)
	for _, o := range overlay.All {
		p.strike(o.Key)
	}
	p.moveTo(image.Point{})
	for _, size := range []image.Point{{1280, 720}, {1366, 768}, {1600, 900}, {1920, 1080}, {2560, 1440}, {3840, 2160}} {
		p.resize(size.X, size.Y)
		p.checkLabels("the mine")
		for _, key := range []ebiten.Key{ebiten.KeyF5, ebiten.KeyF6, ebiten.KeyF7, ebiten.KeyTab, ebiten.KeyO, ebiten.KeyF1, ebiten.KeyF10} {
			p.press(key)
			p.checkLabels("the panel on " + key.String())
			p.press(ebiten.KeyEscape)
		}
		p.press(ebiten.KeyF10)
		for _, page := range []string{"Settings", "Keys"} {
			p.click(page)
			p.moveTo(image.Point{})
			p.checkLabels(page)
		}
		for range 3 {
			p.press(ebiten.KeyEscape)
		}
	}
}

// checkLabels compares every label on the screen with all the others.
func (p *player) checkLabels(where string) {
	p.Helper()
	labels, screen := slices.Concat(p.look().Labels...), p.screen.Bounds()
	for n, label := range labels {
		if label.Clipped || !label.Pixels.In(screen) {
			p.Errorf("%v, %s: %q is clipped", screen.Size(), where, label.Text)
		}
		for _, other := range labels[:n] {
			if label.Pixels.Overlaps(other.Pixels) {
				p.Errorf("%v, %s: %q overlaps %q", screen.Size(), where, label.Text, other.Text)
			}
		}
	}
}
