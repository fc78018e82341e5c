package foreman

import (
	"fmt"

	"wheal/game"
	"wheal/ui/internal/camera"
	"wheal/ui/internal/play"
	"wheal/ui/internal/widget"
)

const (
	pad, gap = 12, 6
	row      = 26 // the height of a line of controls
)

// A Panel shows the foreman of a session's colony, and gives him the player's commands.
type Panel struct {
	Open bool

	kit     *widget.Kit
	session *play.Session
	camera  *camera.Camera

	typing  *widget.Field // the standing order, while it is being changed
	shown   int           // the id of the proposal that is being asked about
	ghosts  ghosts
	refusal error // of a command given in this frame
}

// NewPanel returns a closed panel.
func NewPanel(kit *widget.Kit, s *play.Session, cam *camera.Camera) *Panel {
	return &Panel{kit: kit, session: s, camera: cam}
}

// Caption is the label of the button that opens the panel.
func (p *Panel) Caption() string {
	if n := len(p.session.Colony.Foreman().Proposals); n > 0 {
		return fmt.Sprintf("Foreman (%d)", n)
	}
	return "Foreman"
}

// Typing reports whether the panel wants the keyboard.
func (p *Panel) Typing() bool { return p.Open && p.typing != nil }

// Close gives up the typing or, if there is none, closes the panel. It reports whether it was open.
func (p *Panel) Close() (wasOpen bool) {
	wasOpen, p.Open, p.typing = p.Open, p.Typing(), nil
	return wasOpen
}

// Show cuts the panel off the top of a column, and acts on it. It returns the reason if a command was refused.
func (p *Panel) Show(column *widget.Box) error {
	f := p.session.Colony.Foreman()
	p.refusal = nil
	parts := p.fit(f, column.W-2*pad, column.H-2*pad)
	b := column.CutTop(height(parts) + 2*pad)
	column.CutTop(gap)
	p.kit.Panel(b)
	b = b.Inset(pad, pad)
	for _, part := range parts {
		part.show(b.CutTop(part.height))
	}
	return p.refusal
}

// fit lays the panel out, with less of the long texts if that is what it takes to fit.
func (p *Panel) fit(f game.ForemanView, width, room int) (parts []part) {
	for lines := 3; lines > 0; lines-- {
		l := &layout{kit: p.kit, width: width, lines: lines}
		p.controls(l, f)
		if f.Mode == game.ForemanOff {
			l.say(widget.Note.Say("He can advise you, or run the mine himself. He needs no model, and never cancels your orders."))
			return l.parts
		}
		p.standingOrder(l, f)
		p.proposal(l, f)
		p.intents(l, f)
		p.model(l, f)
		if parts = l.parts; height(parts) <= room {
			l.history(f.History, room)
			return l.parts
		}
	}
	for height(parts) > room && len(parts) > 1 {
		parts = parts[:len(parts)-1]
	}
	return parts
}

func (p *Panel) do(c game.Command) bool {
	err := p.session.Do(c)
	if err != nil {
		p.refusal = err
	}
	return err == nil
}
