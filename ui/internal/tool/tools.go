// Package tool turns what the player does with the mouse on the map into commands.
package tool

import (
	"github.com/hajimehoshi/ebiten/v2"

	"wheal/game"
	"wheal/ui/internal/input"
	"wheal/world"
)

// A Kind names a tool, and indexes Tools.
type Kind int

// The tools, in the order of the tool bar.
const (
	Select Kind = iota
	Mine
	Vein
	Stairs
	Ladder
	Platform
	Wall
	Dismantle
	Access
	Cancel
	Priority
	Now
	Suspend
	Resume
	Stockpile
	Unzone
	Copy
	Paste
)

// Traits say how a tool is handled.
type Traits uint8

// The traits.
const (
	StartsGroup Traits = 1 << iota // has a gap before it on the tool bar
	Ranked                         // uses the priority
	Plans                          // draws orders, which may be suspended or prove unfinishable
	OneClick                       // needs no drag
	Straight                       // drags a line, unless Shift is held
	Freehand                       // what it draws is not the box that was dragged
)

const drawing = Ranked | Plans

// A Tool is one way of acting on the map.
type Tool struct {
	Name, Icon string
	Key        input.Chord
	Help       string

	traits Traits
	draft  func(h *Hand, from, to world.Point) []game.Command // nil if it gives no commands
	finish func(h *Hand, area world.Rect) error               // nil if it only gives its draft
}

// Drafts reports whether t's effect is known while it is being dragged.
func (t *Tool) Drafts() bool { return t.draft != nil }

// Is reports whether t has any of some traits.
func (t *Tool) Is(traits Traits) bool { return t.traits&traits != 0 }

// Tools describes every tool. A new row here appears on the tool bar and in the help.
var Tools = [...]Tool{
	Select: {Name: "Inspect", Icon: "icon-select", Key: input.Key(ebiten.KeyI), traits: OneClick | Freehand,
		Help: "Click a miner, an order or a stockpile to look into it."},
	Mine: {Name: "Mine", Icon: "icon-mine", Key: input.Key(ebiten.KeyM), traits: StartsGroup | drawing, draft: over(game.Mine),
		Help: "Drag over ground to have it dug. Rock gives stone, and lodes give ore."},
	Vein: {Name: "Vein", Icon: "icon-vein", Key: input.Key(ebiten.KeyV), traits: drawing | OneClick | Freehand, draft: vein,
		Help: "Click a lode to mine all of it."},
	Stairs: {Name: "Stairs", Icon: "icon-stairs", Key: input.Key(ebiten.KeyT), traits: drawing | Freehand, draft: staircase,
		Help: "Drag on a slant to cut a staircase through the ground."},
	Ladder: {Name: "Ladder", Icon: "icon-ladder", Key: input.Key(ebiten.KeyL), traits: StartsGroup | drawing | Straight, draft: over(game.Ladder),
		Help: "Drag down to sink a shaft. The ground is dug first. One timber a tile."},
	Platform: {Name: "Platform", Icon: "icon-platform", Key: input.Key(ebiten.KeyP), traits: drawing | Straight, draft: over(game.Platform),
		Help: "Drag across a gap to bridge it. One timber a tile."},
	Wall: {Name: "Wall", Icon: "icon-wall", Key: input.Key(ebiten.KeyB), traits: drawing, draft: over(game.Wall),
		Help: "Drag to build in stone. One stone a tile."},
	Dismantle: {Name: "Remove", Icon: "icon-dismantle", Key: input.Key(ebiten.KeyR), traits: drawing, draft: over(game.Dismantle),
		Help: "Drag over ladders, platforms and walls to dismantle them. They give back what they cost."},
	Access: {Name: "Access", Icon: "icon-access", Key: input.Key(ebiten.KeyG), finish: (*Hand).proposeAccess,
		Help: "Drag over stuck orders or a buried lode. You are shown a way in, and its cost, before anything is built."},
	Cancel: {Name: "Cancel", Icon: "icon-cancel", Key: input.Key(ebiten.KeyX), traits: StartsGroup, draft: over(game.Cancel),
		Help: "Drag over orders to withdraw them."},
	Priority: {Name: "Priority", Icon: "icon-priority", Key: input.Key(ebiten.KeyY), traits: Ranked, draft: over(game.Priority),
		Help: "Drag over orders to give them the chosen priority. 9 is done first."},
	Now: {Name: "Do now", Icon: "icon-now", Key: input.Key(ebiten.KeyN), draft: over(game.Now),
		Help: "Drag over orders to put them ahead of everything else."},
	Suspend: {Name: "Suspend", Icon: "icon-pause", Key: input.Key(ebiten.KeyH), draft: over(game.Suspend),
		Help: "Drag over orders to keep them drawn but stop work on them."},
	Resume: {Name: "Resume", Icon: "icon-resume", Key: input.Key(ebiten.KeyJ), draft: over(game.Resume),
		Help: "Drag over suspended orders to let work go on."},
	Stockpile: {Name: "Stockpile", Icon: "icon-stockpile", Key: input.Key(ebiten.KeyZ), traits: StartsGroup | Ranked, draft: over(game.Stockpile),
		finish: (*Hand).zone, Help: "Drag through the open tiles just above a floor to store goods there."},
	Unzone: {Name: "Unzone", Icon: "icon-unzone", Key: input.Key(ebiten.KeyU), draft: over(game.Unzone),
		Help: "Drag over a stockpile to remove it."},
	Copy: {Name: "Copy", Icon: "icon-copy", Key: input.Ctrl(ebiten.KeyC), traits: StartsGroup, finish: (*Hand).copy,
		Help: "Drag over a plan to copy it."},
	Paste: {Name: "Paste", Icon: "icon-paste", Key: input.Ctrl(ebiten.KeyV), traits: Plans | OneClick | Freehand, draft: paste,
		Help: "Click to lay down the plan that you copied."},
}
