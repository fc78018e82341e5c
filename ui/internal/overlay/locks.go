package overlay

import (
	"image"

	"wheal/assets"
	"wheal/workmgr"
	"wheal/world"
)

// lockLooks give each kind of lock a colour, and a corner of the tile for the number of its holder.
var lockLooks = map[workmgr.LockKind]struct {
	Entry
	corner image.Point
}{
	workmgr.JobLock:    {Entry{assets.RGB(0xffe060), "Job: the tile being worked"}, image.Pt(-1, -1)},
	workmgr.StanceLock: {Entry{assets.RGB(0x90f090), "Stance: where the miner will stand"}, image.Pt(1, -1)},
	workmgr.ItemLock:   {Entry{assets.RGB(0xf090f0), "Items to be fetched"}, image.Pt(-1, 1)},
	workmgr.RoomLock:   {Entry{assets.RGB(0x80b0ff), "Room kept for a load"}, image.Pt(1, 1)},
	workmgr.PlaceLock:  {Entry{assets.RGB(0xffa050), "A bunk, a seat or mushrooms"}, image.Pt(0, 1)},
}

var (
	lockout    = Entry{assets.RGB(0xff6050), "Lockout: failed there lately"}
	lockLegend = []Entry{
		lockLooks[workmgr.JobLock].Entry, lockLooks[workmgr.StanceLock].Entry,
		lockLooks[workmgr.ItemLock].Entry, lockLooks[workmgr.RoomLock].Entry, lockLooks[workmgr.PlaceLock].Entry, lockout,
	}
)

func drawLocks(c *Canvas) {
	view, quarter := c.Camera.Visible(), c.Camera.TilePixels()/4
	for _, lock := range c.Colony.Work().AppendLocks(nil) {
		if !view.Contains(lock.At) {
			continue
		}
		look := lockLooks[lock.Kind]
		c.Batch.Frame(c.Camera.Box(world.Only(lock.At)), c.stroke(), look.Colour)
		c.number(lock.Worker, c.Camera.Centre(lock.At).Add(look.corner.Mul(quarter)), look.Colour)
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
