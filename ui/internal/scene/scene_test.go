package scene

import (
	"slices"
	"testing"

	"wheal/assets"
	"wheal/world"
)

func TestOnlyChangedTilesAndTheirNeighboursAreRepainted(t *testing.T) {
	m, rock := world.NewMap(64, 64), world.Tile{Ground: world.Rock}
	m.Set(world.Pt(20, 20), rock)
	ps, key := newPages(m, nil), pageKey{world.Pt(1, 1), 1}
	p := newPage(key)
	ps.cache[key], p.painted = p, p.area.Height()
	for _, step := range []struct {
		name  string
		set   []world.Point
		stale []world.Rect
	}{
		{"with no change", nil, nil},
		{"in the middle", []world.Point{{X: 24, Y: 25}}, []world.Rect{world.Only(world.Pt(24, 25)).Grow(1)}},
		{"at the corner outside", []world.Point{{X: 15, Y: 15}}, []world.Rect{world.Only(world.Pt(16, 16))}},
		{"further outside", []world.Point{{X: 33, Y: 20}}, nil},
	} {
		for _, at := range step.set {
			m.Set(at, rock)
		}
		p.stale = nil
		ps.changes.in(p.area.Grow(1), ps.spoil)
		if got := p.stale; !slices.Equal(got, step.stale) {
			t.Errorf("%s, the stale areas are %v, want %v", step.name, got, step.stale)
		}
	}
}

func TestEverySpriteInATableExists(t *testing.T) {
	atlas, err := assets.NewAtlas()
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, kind := range world.Items {
		names = append(names, assets.Name("heap-", kind), assets.Name("icon-", kind))
	}
	for _, look := range taskLooks {
		names = append(names, look.sprite)
	}
	for _, look := range looks {
		names = append(names, assets.MinerName(look.animation, 1), assets.MinerName(look.laden, 1))
	}
	names = append(names, assets.MinerName(fleeing.animation, 1))
	for _, look := range creatureLooks {
		names = append(names, look.sprite)
	}
	for _, thought := range thoughts {
		names = append(names, thought.sprite)
	}
	for _, badge := range Badges {
		names = append(names, badge.Sprite)
	}
	for _, l := range layers {
		names = append(names, l.sprite)
	}
	for _, l := range luminaries {
		names = append(names, l.sprite)
	}
	for _, plant := range plants {
		names = append(names, plant.sprite)
	}
	for _, name := range names {
		if !atlas.Has(name) {
			t.Errorf("there is no sprite called %s", name)
		}
	}
}
