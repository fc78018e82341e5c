package ui

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"wheal/assets"
	"wheal/game"
	"wheal/ui/internal/hud"
	"wheal/ui/internal/input"
	"wheal/ui/internal/menu"
	"wheal/ui/internal/settings"
	"wheal/ui/internal/sound"
	"wheal/ui/internal/sprite"
	"wheal/ui/internal/widget"
)

// A window is the ebiten.Game, and the menu's Host.
type window struct {
	in    input.State
	batch *sprite.Batch
	kit   *widget.Kit
	menu  *menu.Menu
	stage *stage
	mixer *sound.Mixer

	settings        settings.Settings
	first           *game.Colony // waits for the first frame, when the size of the screen is known
	screen          image.Point
	opened, leaving bool
}

func newWindow(o Options, settingsPath string) (*window, error) {
	atlas, err := assets.NewAtlas()
	if err != nil {
		return nil, err
	}
	w := &window{batch: sprite.NewBatch(atlas), mixer: sound.NewMixer(), first: o.Colony}
	if w.kit, err = widget.NewKit(w.batch, &w.in); err != nil {
		return nil, err
	}
	store := settings.Store{Path: settingsPath, Shortcuts: hud.Shortcuts()}
	w.menu = menu.New(w.kit, w, o.Library, store, o.Version)
	preferred, unreadable := store.Load()
	if w.Apply(preferred); unreadable != nil {
		w.menu.Warn(unreadable)
	}
	if w.first == nil {
		w.first, err = menu.Campaign(menu.RandomSeed())
		w.menu.OpenTitle()
	}
	return w, err
}

func (w *window) Update() error {
	if !w.opened {
		w.Play(w.first, "")
		w.first, w.opened = nil, true
		if w.menu.OnTitle() {
			w.stage.camera.Zoom(1, image.Point{})
		}
	}
	w.in.Read()
	w.kit.Begin(w.screen, w.settings.Scale)
	w.stage.camera.Resize(w.screen)
	if w.menu.IsOpen() {
		if w.menu.OnTitle() {
			w.stage.frameTitle()
			w.stage.session.Advance(w.stage.scene.Stepped)
		}
		w.stage.scene.Animate()
		w.menu.Update()
	} else if w.stage.update(&w.in, w.kit) {
		w.menu.Open()
	} else if w.in.Take(input.Save) {
		w.menu.Save()
	}
	if ebiten.IsWindowBeingClosed() {
		w.menu.WindowClosing()
	}
	w.kit.End()
	w.mixer.SetLevels(float64(w.settings.Volume)/settings.Loudest, w.stage.scene.RainLoudness())
	if w.leaving {
		w.stage.hand.Close()
		return ebiten.Termination
	}
	return nil
}

func (w *window) Draw(screen *ebiten.Image) {
	if w.opened {
		w.stage.draw(screen, w.batch)
		w.kit.Draw(screen)
	}
}

// LayoutF draws at the display's own resolution, so that text is sharp on dense screens.
func (w *window) LayoutF(width, height float64) (float64, float64) {
	scale := ebiten.Monitor().DeviceScaleFactor()
	w.screen = image.Pt(max(1, int(math.Ceil(width*scale))), max(1, int(math.Ceil(height*scale))))
	return float64(w.screen.X), float64(w.screen.Y)
}

// Layout is required by ebiten.Game, which prefers LayoutF.
func (w *window) Layout(width, height int) (int, int) { return width, height }
