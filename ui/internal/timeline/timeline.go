// Package timeline is the panel by which the player goes back through a colony's history.
package timeline

import (
	"wheal/ui/internal/camera"
	"wheal/ui/internal/input"
	"wheal/ui/internal/play"
	"wheal/ui/internal/widget"
)

// A Panel is the timeline of one session.
type Panel struct {
	kit     *widget.Kit
	session *play.Session
	camera  *camera.Camera
	open    bool
}

// New returns a panel that is closed.
func New(kit *widget.Kit, s *play.Session, cam *camera.Camera) *Panel {
	return &Panel{kit: kit, session: s, camera: cam}
}

// Button shows the button that opens and closes the panel.
func (p *Panel) Button(b widget.Box, key input.Chord) {
	if p.kit.Button(b, widget.Button{Icon: "icon-rewind", Name: "Rewind", Key: key, Help: "Go back to any moment, and watch it again.", On: p.open}) {
		p.open = !p.open
	}
}

// Show cuts the panel off the bottom of some free room, if it is open.
func (p *Panel) Show(*widget.Box) {}

// Back gives up a question, then the past, then the panel. It reports false if there was nothing to give up.
func (p *Panel) Back() bool { return false }
