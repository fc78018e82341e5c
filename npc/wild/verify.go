package wild

import (
	"errors"
	"fmt"
	"slices"

	"wheal/world"
	"wheal/world/fixed"
)

// mostSpawned leaves room to count on, where an int has 32 bits.
const mostSpawned = 1 << 30

// Verify checks that every creature is where and how it could be, and that no cache is stale.
func (w *Wildlife) Verify() error {
	if w.spawned < 0 || w.spawned > mostSpawned {
		return fmt.Errorf("there cannot have been %d creatures", w.spawned)
	}
	previous, checked := 0, map[*airspace]bool{}
	for _, c := range w.creatures {
		if c.ID <= previous || c.ID > w.spawned {
			return fmt.Errorf("%v %d is out of order, or was never spawned", c.Kind, c.ID)
		}
		previous = c.ID
		err := c.verify()
		if a := w.airspaces[c.bat.Roost]; err == nil && a != nil && !checked[a] {
			err, checked[a] = a.graph.Verify(), true
		}
		if err != nil {
			return fmt.Errorf("%v %d: %w", c.Kind, c.ID, err)
		}
	}
	return nil
}

func (c *Creature) verify() error {
	w, b, k := c.wild, &c.body, &c.knocker
	bounds := w.habitat.Tiles.Bounds()
	offMap := func(p world.Point) bool { return !bounds.Contains(p) }
	switch {
	case w.solid(b.At):
		return fmt.Errorf("it is in the rock at %v", b.At)
	case !within(b.Position, centre(b.At), 2*fixed.One) || !within(b.Velocity, fixed.Vec{}, fixed.One),
		c.Kind == Bat && tileOf(b.Position) != b.At:
		return fmt.Errorf("it has strayed from its tile, %v", b.At)
	case slices.ContainsFunc(slices.Concat(c.bat.Path, []world.Point{b.Goal, c.bat.Roost, k.From, k.To, k.Shunned}), offMap),
		!within(c.bat.Danger, fixed.Vec{}, fixed.Int(2*world.MaxSide)):
		return errors.New("it has a place in mind that is off the map")
	case c.bat.Fright < 0 || c.bat.Fright > frightTicks || k.Sulk < 0 || k.Sulk > longSulk || k.Quarry < 0:
		return errors.New("it is in an impossible mood")
	case c.Kind == Bat:
		return nil
	case !k.From.Reaches(k.To) || k.From != b.At && k.To != b.At || k.Top > b.At.Y:
		return fmt.Errorf("it cannot have walked to %v", b.At)
	case len(c.beat) > 0 && !slices.Equal(c.beat, w.senses.surveyor.survey(nil, w.habitat.Walks, c.beat[0].at, k.Top)):
		return errors.New("its beat is stale")
	}
	return nil
}

// within only compares, since arithmetic on a damaged number could overflow.
func within(v, of fixed.Vec, most fixed.Num) bool {
	return v.X.Clamp(of.X-most, of.X+most) == v.X && v.Y.Clamp(of.Y-most, of.Y+most) == v.Y
}
