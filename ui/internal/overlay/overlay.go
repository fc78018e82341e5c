// Package overlay draws what the simulation is thinking over the picture of the mine.
package overlay

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"wheal/assets"
	"wheal/game"
	"wheal/npc"
	"wheal/ui/internal/camera"
	"wheal/ui/internal/input"
	"wheal/ui/internal/scene"
	"wheal/ui/internal/sprite"
)

// An Overlay is one view that the player can switch on.
type Overlay struct {
	Name   string
	Key    input.Chord
	Help   string
	Legend []Entry

	draw func(*Canvas)
}

// An Entry says what a colour means.
type Entry struct {
	Colour  color.RGBA
	Meaning string
}

// All lists the overlays. A new row here gets its button, key, legend and line of help.
var All = [...]Overlay{
	{"Paths", input.Key(ebiten.KeyF2), "The way that each miner has left to go.", pathLegend, drawPaths},
	{"Locks", input.Key(ebiten.KeyF3), "What is reserved and what is locked out, with the number of the miner.", lockLegend, drawLocks},
	{"Regions", input.Key(ebiten.KeyF4), "The regions of the move graph, and the links between them.", regionLegend, drawRegions},
}

// Shown says which of All are switched on.
type Shown [len(All)]bool

// A Canvas is what an overlay reads and draws with.
type Canvas struct {
	Colony *game.Colony
	Camera *camera.Camera
	Scene  *scene.Scene
	Batch  *sprite.Batch

	tags []tag
}

// Draw adds the overlays that are shown to the batch, the first on top, and the path of the
// selected miner, if there is one.
func (c *Canvas) Draw(shown Shown, selected *npc.Worker) {
	if shown != (Shown{}) {
		c.Batch.Fill(image.Rectangle{Max: c.Camera.Screen()}, assets.Fade(ink, 0.35))
	}
	for n := len(All) - 1; n >= 0; n-- {
		if shown[n] {
			All[n].draw(c)
		}
	}
	if selected != nil {
		c.path(selected)
	}
	c.drawTags()
}
