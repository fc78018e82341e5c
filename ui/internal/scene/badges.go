package scene

import (
	"image"
	"math"

	"wheal/assets"
	"wheal/ui/internal/sprite"
	"wheal/workmgr"
	"wheal/world"
)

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
	{workmgr.KeptOut, "badge-kept-out", "In a keep-out zone"},
	{workmgr.Suspended, "badge-suspended", "Suspended by you"},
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

// within returns the pixel that lies so many pixels of art inside a tile.
func (s *Scene) within(at world.Point, x, y float64) image.Point {
	return s.camera.ToScreen(float64(at.X)+x/assets.TileSize, float64(at.Y)+y/assets.TileSize)
}

// drawProduct hangs what a workshop is to make next on its wall.
func (s *Scene) drawProduct(order *workmgr.Order, recipe workmgr.Recipe) {
	if s.camera.Scale() >= 1 {
		icon := s.batch.Frames(assets.Name("icon-", recipe.Makes.Kind))[0]
		s.batch.Sprite(icon, s.within(order.At, 8, -2), math.Ceil(s.camera.Scale()/2), sprite.Plain)
		s.drawBadges(order)
	}
}
