package tool

import (
	"github.com/hajimehoshi/ebiten/v2"

	"wheal/game"
	"wheal/ui/internal/input"
	"wheal/ui/internal/words"
	"wheal/workmgr"
)

// Tools describes every tool. A new row here appears on the tool bar and in the help.
var Tools = [...]Tool{
	Select: {Name: "Inspect", Icon: "icon-select", Key: input.Key(ebiten.KeyI), traits: OneClick | Freehand,
		Help: "Click a miner, a creature, an order or a stockpile to look into it."},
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
	Lamp: {Name: "Lamp", Icon: "icon-lamp", Key: input.Key(ebiten.KeyF), Drawer: furniture, traits: drawing | OneClick, draft: over(game.Lamp),
		Help: "Click to hang a lamp, even on a ladder. Knockers keep out of its light." + costs(workmgr.Lamp)},
	Bunk: {Name: "Bunk", Icon: "icon-bunk", Key: input.Key(ebiten.KeyComma), Drawer: furniture, needs: []game.System{game.Needs},
		traits: drawing | Straight, draft: over(game.Bunk), Help: "Drag along a floor. A bunk sleeps one at a time." + costs(workmgr.Bunk)},
	Canteen: {Name: "Canteen", Icon: "icon-canteen", Key: input.Key(ebiten.KeyC), Drawer: furniture, needs: []game.System{game.Needs},
		traits: drawing | OneClick, draft: over(game.Canteen), Help: "Click just above a floor for a stove and six seats." + costs(workmgr.Canteen)},
	Shelter: {Name: "Shelter", Icon: "icon-shelter", Key: input.Key(ebiten.KeyPeriod), Drawer: furniture, needs: []game.System{game.Weather},
		traits: drawing | OneClick, draft: over(game.Shelter), Help: "Click just above the grass to keep the rain off three tiles." + costs(workmgr.Shelter)},
	Dismantle: {Name: "Remove", Icon: "icon-dismantle", Key: input.Key(ebiten.KeyR), traits: drawing, draft: over(game.Dismantle),
		Help: "Drag over anything built to dismantle it. It gives back what it cost."},
	Access: {Name: "Access", Icon: "icon-access", Key: input.Key(ebiten.KeyG), finish: (*Hand).proposeAccess,
		Help: "Drag over stuck orders or a buried lode. You are shown a way in, and its cost, before anything is built."},
	Cancel: {Name: "Cancel", Icon: "icon-cancel", Key: input.Key(ebiten.KeyX), traits: StartsGroup, draft: over(game.Cancel),
		Help: "Drag over orders to withdraw them."},
	Priority: {Name: "Priority", Icon: "icon-priority", Key: input.Key(ebiten.KeyY), Drawer: scheduling, traits: Ranked, draft: over(game.Priority),
		Help: "Drag over orders to give them the chosen priority. 9 is done first."},
	Now: {Name: "Do now", Icon: "icon-now", Key: input.Key(ebiten.KeyN), Drawer: scheduling, draft: over(game.Now),
		Help: "Drag over orders to put them ahead of everything else."},
	Suspend: {Name: "Suspend", Icon: "icon-pause", Key: input.Key(ebiten.KeyH), Drawer: scheduling, draft: over(game.Suspend),
		Help: "Drag over orders to keep them drawn but stop work on them."},
	Resume: {Name: "Resume", Icon: "icon-resume", Key: input.Key(ebiten.KeyJ), Drawer: scheduling, draft: over(game.Resume),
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

func costs(task workmgr.Task) string {
	return " Costs " + words.Items(task.Cost().Count, task.Cost().Kind) + "."
}
