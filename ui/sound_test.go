package ui

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"wheal/world"
)

func TestWorkIsHeardOnlyWhileItIsOnTheScreen(t *testing.T) {
	p := sitDown(t, sett)
	if p.look().Heard {
		t.Fatal("an idle colony makes a noise")
	}
	p.use(ebiten.KeyM, world.Pt(2, 5), world.Pt(9, 5))
	p.use(ebiten.KeyL, world.Pt(6, 3), world.Pt(6, 5))
	p.until("the sound of digging", func(r report) bool { return r.Heard })

	p.press(ebiten.KeyE)
	p.press(ebiten.KeyE)
	p.press(ebiten.KeyE)
	p.session.PressKey(ebiten.KeyD)
	p.wait(180)
	p.until("quiet", func(r report) bool { return !r.Heard })
	before := p.look().tiles(world.Pt(2, 3), world.Pt(9, 5))
	p.until("a tile to be dug", func(r report) bool {
		if r.Heard {
			t.Fatal("work that is off the screen is heard")
		}
		return r.tiles(world.Pt(2, 3), world.Pt(9, 5)) != before
	})
}
