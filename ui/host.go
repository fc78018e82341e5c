package ui

import (
	"github.com/hajimehoshi/ebiten/v2"

	"wheal/game"
	"wheal/ui/internal/play"
	"wheal/ui/internal/settings"
)

func (w *window) Session() *play.Session { return w.stage.session }

func (w *window) Play(c *game.Colony, saveName string) {
	if w.stage != nil {
		w.stage.hand.Close()
	}
	w.stage = newStage(play.NewSession(c, saveName), w.screen, w.batch, w.kit, w.mixer)
}

func (w *window) Tell(news string) { w.stage.hud.Tell(news) }

func (w *window) Quit() { w.leaving = true }

func (w *window) Settings() settings.Settings { return w.settings }

func (w *window) Apply(s settings.Settings) {
	if s.FullScreen != w.settings.FullScreen {
		ebiten.SetFullscreen(s.FullScreen)
	}
	w.settings, w.in.Keys = s, s.Keys
}
