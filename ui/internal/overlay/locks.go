package overlay

import (
	"image"

	"wheal/assets"
	"wheal/world"
)

// lockLooks go by the name of a kind of lock. Each kind has its own corner of a tile for the number
// of its holder, so that several can be read at once.
var lockLooks = map[string]struct {
	Entry
	corner image.Point
}{
	"job":    {Entry{assets.RGB(0xffe060), "Job: the tile being worked"}, image.Pt(-1, -1)},
	"stance": {Entry{assets.RGB(0x90f090), "Stance: where the miner will stand"}, image.Pt(1, -1)},
	"items":  {Entry{assets.RGB(0xf090f0), "Items to be fetched"}, image.Pt(-1, 1)},
	"room":   {Entry{assets.RGB(0x80b0ff), "Room kept for a load"}, image.Pt(1, 1)},
}

var (
	lockout    = Entry{assets.RGB(0xff6050), "Lockout: failed there lately"}
	lockLegend = []Entry{lockLooks["job"].Entry, lockLooks["stance"].Entry, lockLooks["items"].Entry, lockLooks["room"].Entry, lockout}
)

func drawLocks(c Canvas) {
	view, quarter := c.Camera.Visible(), c.Camera.TilePixels()/4
	type slot struct {
		at   world.Point
		kind string
	}
	taken := map[slot]int{} // holders of one kind on one tile are listed away from its middle
	for _, lock := range c.Colony.Work().AppendLocks(nil) {
		if !view.Contains(lock.At) {
			continue
		}
		s := slot{lock.At, lock.Kind.String()}
		look := lockLooks[s.kind]
		c.Batch.Frame(c.Camera.Box(world.Only(lock.At)), c.stroke(), look.Colour)
		offset := image.Pt(look.corner.X*quarter, look.corner.Y*(quarter+taken[s]*max(14, quarter*3/2)))
		c.number(lock.Worker, c.Camera.Centre(lock.At).Add(offset), look.Colour)
		taken[s]++
	}
	for _, out := range c.Colony.Work().AppendLockouts(nil) {
		if view.Contains(out.At) {
			box := c.Camera.Box(world.Only(out.At))
			c.Batch.Frame(box, c.stroke(), lockout.Colour)
			c.Batch.Line(box.Min, box.Max, c.stroke(), lockout.Colour)
			c.number(out.Worker, c.Camera.Centre(out.At), lockout.Colour)
		}
	}
	// Every miner wears a number, to match with those on the locks.
	for _, w := range c.Colony.Workers() {
		if view.Contains(w.At) {
			c.number(w.ID, c.Scene.Locate(w).Sub(image.Pt(0, 3*quarter)), assets.RGB(0xffffff))
		}
	}
}
