package ui

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"wheal/ui/internal/input"
	"wheal/ui/internal/play"
)

var panKeys = [...]struct {
	letter, arrow ebiten.Key
	way           image.Point
}{
	{ebiten.KeyW, ebiten.KeyArrowUp, image.Pt(0, -1)},
	{ebiten.KeyA, ebiten.KeyArrowLeft, image.Pt(-1, 0)},
	{ebiten.KeyS, ebiten.KeyArrowDown, image.Pt(0, 1)},
	{ebiten.KeyD, ebiten.KeyArrowRight, image.Pt(1, 0)},
}

var (
	keyZoomOut = input.Key(ebiten.KeyQ)
	keyZoomIn  = input.Key(ebiten.KeyE)
	keyHome    = input.Key(ebiten.KeyHome)
)

// steer moves the camera as the player asks.
func (s *stage) steer(in *input.State, overMap bool) {
	const screensPerSecond = 1.1
	cam := s.camera
	pace := screensPerSecond * float64(cam.Screen().Y) / play.FramesPerSecond
	if in.Shift {
		pace *= 3
	}
	for _, key := range panKeys {
		if in.Holds(key.letter, key.arrow) {
			cam.Pan(float64(key.way.X)*pace, float64(key.way.Y)*pace)
		}
	}
	if in.Middle.Down && !in.Middle.Pressed {
		moved := s.lastCursor.Sub(in.Cursor)
		cam.Pan(float64(moved.X), float64(moved.Y))
	}
	s.lastCursor = in.Cursor

	switch middle := cam.Screen().Div(2); {
	case in.Wheel != 0 && overMap:
		cam.Zoom(min(max(in.Wheel, -1), 1), in.Cursor)
	case in.Take(keyZoomIn):
		cam.Zoom(1, middle)
	case in.Take(keyZoomOut):
		cam.Zoom(-1, middle)
	case in.Take(keyHome):
		s.goHome()
	}
}

// goHome puts the depot in the upper part of the screen, which leaves room to dig under it.
func (s *stage) goHome() {
	depot := s.session.Colony.Map().Depot()
	s.camera.ZoomIn()
	s.camera.LookAt(float64(depot.X)+0.5, float64(depot.Y)+1)
	s.camera.Pan(0, 0.17*float64(s.camera.Screen().Y))
}
