package scene

import (
	"image"
	"image/color"
	"math"

	"wheal/assets"
	"wheal/ui/internal/sprite"
	"wheal/workmgr"
	"wheal/world"
)

var (
	digging   = assets.RGB(0xffc860)
	blueprint = assets.RGB(0x90d4ff)
	wrecking  = assets.RGB(0xff806a)
	shelved   = assets.RGB(0xa5a3b3)
)

var taskLooks = map[workmgr.Task]struct {
	sprite   string
	colour   color.RGBA
	strength float64 // of the sprite
}{
	workmgr.Mine:      {"mark-mine", digging, 0.45},
	workmgr.Ladder:    {"ghost-ladder", blueprint, 0.7},
	workmgr.Platform:  {"ghost-platform", blueprint, 0.7},
	workmgr.Wall:      {"ghost-wall", blueprint, 0.5},
	workmgr.Dismantle: {"mark-dismantle", wrecking, 1},
}

// A Badge is the sign that a stuck order wears.
type Badge struct {
	Why             workmgr.Why
	Sprite, Meaning string
}

// Badges lists the signs, with what each means.
var Badges = [...]Badge{
	{workmgr.Unreachable, "badge-unreachable", "No way to get there"},
	{workmgr.Unsafe, "badge-unsafe", "Would drop or trap someone"},
	{workmgr.NoMaterial, "badge-no-material", "Its material has run out"},
	{workmgr.Waiting, "badge-waiting", "Other work must come first"},
	{workmgr.NoWorker, "badge-no-worker", "Nobody has that duty"},
	{workmgr.LockedOut, "badge-locked-out", "Failed; will be tried again"},
	{workmgr.Suspended, "badge-suspended", "Suspended by you"},
}

func (s *Scene) drawOrders() {
	work := s.colony.Work()
	for order := range work.OrdersIn(s.camera.Visible()) {
		colour := taskLooks[order.Do].colour
		if order.Suspended {
			colour = shelved
		}
		s.Ghost(order.At, order.Do, colour)
		if s.camera.TilePixels() < assets.TileSize {
			continue
		}
		s.Border(order.At, assets.Fade(colour, 0.7), func(p world.Point) bool {
			beside := work.OrderAt(p)
			return beside != nil && beside.Do == order.Do
		})
		s.drawBadges(order)
	}
}

// TaskColour returns the colour in which a kind of order is drawn.
func TaskColour(task workmgr.Task) color.RGBA { return taskLooks[task].colour }

// Ghost adds the pale picture of an order to the batch.
func (s *Scene) Ghost(at world.Point, task workmgr.Task, colour color.RGBA) {
	box, look := s.camera.Box(world.Only(at)), taskLooks[task]
	if s.camera.TilePixels() < assets.TileSize {
		s.batch.Fill(box, assets.Fade(colour, 0.5))
		return
	}
	s.batch.Fill(box, assets.Fade(colour, 0.08))
	s.batch.Sprite(s.batch.Frames(look.sprite)[0], box.Min, s.camera.Scale(), assets.Fade(colour, look.strength))
}

// Border adds a line along each side of a tile that has no neighbour in the same shape.
func (s *Scene) Border(at world.Point, colour color.RGBA, inShape func(world.Point) bool) {
	box := s.camera.Box(world.Only(at))
	in := box.Inset(max(1, int(s.camera.Scale()/2+0.5)))
	for _, side := range [...]struct {
		toward world.Point
		line   image.Rectangle
	}{
		{world.Pt(0, -1), image.Rect(box.Min.X, box.Min.Y, box.Max.X, in.Min.Y)},
		{world.Pt(0, 1), image.Rect(box.Min.X, in.Max.Y, box.Max.X, box.Max.Y)},
		{world.Pt(-1, 0), image.Rect(box.Min.X, box.Min.Y, in.Min.X, box.Max.Y)},
		{world.Pt(1, 0), image.Rect(in.Max.X, box.Min.Y, box.Max.X, box.Max.Y)},
	} {
		if !inShape(at.Add(side.toward)) {
			s.batch.Fill(side.line, colour)
		}
	}
}

func (s *Scene) drawBadges(order *workmgr.Order) {
	scale := math.Ceil(s.camera.Scale() * 0.55)
	if why, stuck := s.reasons.stuck(order); stuck {
		for _, badge := range Badges {
			if badge.Why == why {
				s.batch.Sprite(s.batch.Frames(badge.Sprite)[0], s.within(order.At, 11, 5), scale, sprite.Plain)
			}
		}
	}
	if order.Urgent {
		s.batch.Sprite(s.batch.Frames("badge-urgent")[0], s.within(order.At, 4, 11), scale, sprite.Plain)
	} else if order.Priority != workmgr.UsualPriority {
		s.batch.Sprite(s.batch.Frames("digit").At(order.Priority), s.within(order.At, 3, 12), scale, sprite.Plain)
	}
}
