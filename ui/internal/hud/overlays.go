package hud

import (
	"github.com/hajimehoshi/ebiten/v2"

	"wheal/ui/internal/overlay"
	"wheal/ui/internal/sprite"
)

// DrawOverlays paints the overlays over the scene.
func (h *HUD) DrawOverlays(_ *ebiten.Image, batch *sprite.Batch) {
	canvas := overlay.Canvas{Colony: h.session.Colony, Camera: h.camera, Scene: h.scene, Batch: batch}
	canvas.Draw(h.Overlays, h.session.Colony.Worker(h.hand.Selection.Miner))
}
