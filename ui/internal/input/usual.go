package input

import "github.com/hajimehoshi/ebiten/v2"

// The keys that cannot be changed.
var (
	Back    = Key(ebiten.KeyEscape)
	Confirm = Key(ebiten.KeyEnter)
)

// The usual keys of what is not a tool, a board or an overlay.
var (
	PanUp, PanLeft    = Key(ebiten.KeyW), Key(ebiten.KeyA)
	PanDown, PanRight = Key(ebiten.KeyS), Key(ebiten.KeyD)
	ZoomOut, ZoomIn   = Key(ebiten.KeyQ), Key(ebiten.KeyE)
	Slower, Faster    = Key(ebiten.KeyMinus), Key(ebiten.KeyEqual)

	Home          = Key(ebiten.KeyHome)
	Pause         = Key(ebiten.KeySpace)
	DrawSuspended = Key(ebiten.KeyK)
	Undo          = Ctrl(ebiten.KeyZ)
	Save          = Ctrl(ebiten.KeyS)
	Bell          = Ctrl(ebiten.KeyB)
	Menu          = Key(ebiten.KeyF10)
)

// General names those keys.
var General = [...]Shortcut{
	{"Pan up", PanUp}, {"Pan left", PanLeft}, {"Pan down", PanDown}, {"Pan right", PanRight},
	{"Zoom out", ZoomOut}, {"Zoom in", ZoomIn}, {"Go to the depot", Home},
	{"Pause", Pause}, {"Slower", Slower}, {"Faster", Faster},
	{"Draw suspended", DrawSuspended}, {"Bell", Bell}, {"Undo", Undo}, {"Save", Save}, {"Menu", Menu},
}
