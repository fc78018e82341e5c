package ui

import (
	"image"

	"wheal/game"
	"wheal/saves"
	"wheal/ui/internal/play"
	"wheal/ui/internal/thumbnail"
	"wheal/ui/internal/words"
)

// autosaveFrames is a variable so that a test need not wait two minutes.
var autosaveFrames = 2 * 60 * play.FramesPerSecond

func (w *window) photograph() image.Image {
	return thumbnail.Of(w.stage.scene, w.stage.camera.Screen())
}

func (w *window) snapshotOf(c *game.Colony) saves.Snapshot {
	s := saves.Take(c)
	if c == w.stage.session.Colony {
		s.Thumbnail = w.photograph()
	} else { // another moment is on the screen
		s.Thumbnail = w.Portrait(c)
	}
	return s
}

func (w *window) keepBeforeBranch(present *game.Colony) (name string, err error) {
	return w.library.Add(words.ColonyName(present)+" before branch", w.snapshotOf(present))
}

// leaveStage autosaves the colony being played, if there is one, and lets go of it.
func (w *window) leaveStage() error {
	if w.stage == nil {
		return nil
	}
	if w.stage.session.Unsaved() {
		w.keeper.Photograph()
	}
	err := w.keeper.Flush()
	w.keeper = nil
	w.stage.close()
	return err
}

// hidden is called when a browser's page goes out of sight, perhaps to be closed.
func (w *window) hidden() {
	if w.keeper != nil && w.fault == nil {
		w.stage.hud.Report(w.keeper.Flush())
	}
}
