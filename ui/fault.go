package ui

import (
	"fmt"
	"os"
	"runtime/debug"

	"github.com/hajimehoshi/ebiten/v2"
)

// rescue is deferred by each frame. After a panic it saves the colony, and play is over.
func (w *window) rescue() {
	cause := recover()
	if cause == nil {
		return
	}
	fmt.Fprintf(os.Stderr, "panic: %v\n\n%s\n", cause, debug.Stack())
	where, err := w.keeper.Rescue()
	outcome := "No colony was being played."
	switch {
	case err != nil:
		outcome = fmt.Sprintf("The rescue save failed: %v. Your earlier saves are as they were.", err)
	case where != "":
		outcome = "Your colony has been rescued, and Continue will open it. The save is in " + where
	}
	w.fault = fmt.Errorf("the game met a fault. %s", outcome)
	fmt.Fprintln(os.Stderr, outcome) // at once, in case the window cannot go on
	w.mixer.SetLevels(0, 0)
	w.menu.ShowFault(fmt.Sprint(cause), outcome)
}

// showFault is a frame after a panic, which keeps away from the stage.
func (w *window) showFault() error {
	w.in.Read()
	w.kit.Begin(w.screen, w.settings.Scale)
	w.menu.Update()
	w.kit.End()
	if w.leaving || ebiten.IsWindowBeingClosed() {
		return ebiten.Termination
	}
	return nil
}
