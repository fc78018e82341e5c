package steer_test

import (
	"slices"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"wheal/npc/steer"
	"wheal/world/fixed"
	"wheal/world/keyed"
)

// A crowd is updated in two passes: everyone is put in the grid, and then everyone moves.
type crowd struct {
	movers       []steer.Mover
	grid         *steer.Grid
	bodies, near []steer.Body
}

func newCrowd(count int, radius fixed.Num, place func(i int) fixed.Vec) *crowd {
	c := &crowd{grid: steer.NewGrid(radius)}
	for i := range count {
		c.movers = append(c.movers, walker(place(i)))
	}
	return c
}

func (c *crowd) tick(move func(id uint64, m *steer.Mover, near []steer.Body)) {
	c.bodies = c.bodies[:0]
	for i, m := range c.movers {
		c.bodies = append(c.bodies, steer.Body{ID: uint64(i), Position: m.Position, Velocity: m.Velocity})
	}
	c.grid.Rebuild(c.bodies)
	for i, body := range c.bodies {
		c.near = c.grid.AppendNear(c.near[:0], body.ID, body.Position, 8)
		move(body.ID, &c.movers[i], c.near)
	}
}

func scattered(side int) func(int) fixed.Vec {
	key := keyed.New(1, 0, "scatter")
	return func(i int) fixed.Vec {
		return fixed.Vec{X: fixed.Num(key.IntN(uint64(2*i), side<<16)), Y: fixed.Num(key.IntN(uint64(2*i+1), side<<16))}
	}
}

func TestMoversOnOneSpotComeApart(t *testing.T) {
	for _, count := range []int{2, 200} {
		c := newCrowd(count, fixed.Half, func(int) fixed.Vec { return at(7, 7) })
		for range 300 {
			c.tick(func(id uint64, m *steer.Mover, near []steer.Body) {
				m.Move(m.Blend(
					steer.Weighted{Force: m.Separate(id, near, fixed.Half), Weight: fixed.Int(3)},
					steer.Weighted{Force: m.Brake(), Weight: fixed.Half},
				))
			})
		}
		for i, a := range c.movers {
			for _, b := range c.movers[:i] {
				if d := distance(a.Position, b.Position); d < fixed.One*4/10 {
					t.Fatalf("of %d movers, two are still %v apart", count, d.Float())
				}
			}
		}
	}
}

func TestTwoHundredPassBothWaysWithoutJamming(t *testing.T) {
	for _, end := range []fixed.Vec{at(30, 0), at(0, 30)} {
		legs := [2]steer.Segment{{To: end}, {From: end}}
		c := newCrowd(200, fixed.Half, func(i int) fixed.Vec { return legs[i%2].From })
		var arrived [200]bool
		lanes := map[fixed.Num]bool{}
		for tick := range 400 { // alone it takes 300
			c.tick(func(id uint64, m *steer.Mover, near []steer.Body) {
				leg := legs[id%2]
				m.MoveWithin(m.Blend(
					steer.Weighted{Force: m.Follow(leg, halfWidth), Weight: fixed.One},
					steer.Weighted{Force: leg.Sidestep(m.Separate(id, near, fixed.Half)), Weight: fixed.Int(2)},
				), leg, halfWidth)
				arrived[id] = arrived[id] || leg.Passed(m.Position)
				if across := m.Position.Sub(leg.Nearest(m.Position)); tick == 100 {
					lanes[(across.X+across.Y)*10/fixed.One] = true
				}
			})
		}
		if late := slices.Index(arrived[:], false); late >= 0 || len(lanes) < 3 {
			t.Errorf("toward %v: first one late is %d, and %d lanes were in use", end, late, len(lanes))
		}
	}
}

func flock(id uint64, m *steer.Mover, near []steer.Body) {
	m.Move(m.Blend(
		steer.Weighted{Force: m.Separate(id, near, fixed.One), Weight: fixed.Int(3)},
		steer.Weighted{Force: m.Align(near), Weight: fixed.One},
		steer.Weighted{Force: m.Cohere(near), Weight: fixed.One / 4},
		steer.Weighted{Force: m.Wander(keyed.Key(id), 0, 30), Weight: fixed.One / 4},
	))
}

func TestThreeForcesMakeAFlock(t *testing.T) {
	c := newCrowd(9, fixed.Int(6), scattered(4))
	for range 400 {
		c.tick(flock)
	}
	lead, _ := c.movers[0].Heading()
	for _, m := range c.movers[1:] {
		heading, _ := m.Heading()
		if d := distance(m.Position, c.movers[0].Position); heading.Dot(lead) < fixed.One*8/10 || d > fixed.Int(5) || d < fixed.One/4 {
			t.Errorf("%v from the first, heading %v against %v", d.Float(), heading, lead)
		}
	}
	if lone := c.movers[0]; lone.Align(nil) != (fixed.Vec{}) || lone.Cohere(nil) != (fixed.Vec{}) {
		t.Error("a lone mover feels a flock")
	}
}

func TestGridFindsWhatAFullSearchFinds(t *testing.T) {
	grid := steer.NewGrid(fixed.One) // shared, so that each case meets the leavings of the last
	rapid.Check(t, func(t *rapid.T) {
		bodies := make([]steer.Body, rapid.IntRange(0, 60).Draw(t, "count"))
		for i := range bodies {
			bodies[i] = steer.Body{ID: uint64(i), Position: anyVec(t, fixed.Int(4))}
		}
		grid.Rebuild(bodies)
		for _, self := range bodies {
			want := slices.DeleteFunc(slices.Clone(bodies), func(b steer.Body) bool {
				return b.ID == self.ID || distance(b.Position, self.Position) >= fixed.One
			})
			got := grid.AppendNear(nil, self.ID, self.Position, 1000)
			slices.SortFunc(got, func(a, b steer.Body) int { return int(a.ID) - int(b.ID) })
			if !slices.Equal(got, want) {
				t.Fatalf("near %v: %v, want %v", self, got, want)
			}
		}
	})
}

func TestQueriesAreCappedAndAlikeForEveryReader(t *testing.T) {
	c, fresh := newCrowd(200, fixed.One, scattered(1)), steer.NewGrid(fixed.One)
	c.grid.Rebuild(make([]steer.Body, 5000))
	c.tick(func(uint64, *steer.Mover, []steer.Body) {})
	fresh.Rebuild(c.bodies)
	var group sync.WaitGroup
	for _, b := range c.bodies {
		group.Go(func() {
			got := c.grid.AppendNear(nil, b.ID, b.Position, 6)
			if len(got) != 6 || !slices.Equal(got, fresh.AppendNear(nil, b.ID, b.Position, 6)) {
				t.Errorf("near %d: %v", b.ID, got)
			}
		})
	}
	group.Wait()
}

func TestSteeringAllocatesNothing(t *testing.T) {
	c, leg, floor := newCrowd(100, fixed.One, scattered(5)), steer.Segment{To: at(5, 5)}, 4
	everything := func(id uint64, m *steer.Mover, near []steer.Body) {
		flock(id, m, near)
		rock := func(_, y int) bool { return y > floor }
		m.MoveClear(m.Avoid(rock, fixed.One).Add(m.Pursue(steer.Body{}, 9)).Add(m.Evade(steer.Body{}, 9)), rock)
		m.MoveWithin(m.Follow(leg, fixed.One).Add(leg.Sidestep(m.Arrive(leg.To))), leg, fixed.One)
	}
	if n := testing.AllocsPerRun(10, func() { c.tick(everything) }); n != 0 {
		t.Errorf("%v allocations a tick", n)
	}
}

// BenchmarkSeparation rebuilds the grid, and finds the neighbours and the separation of 50,000 movers.
func BenchmarkSeparation(b *testing.B) {
	for _, size := range []struct {
		name string
		side int
	}{{"4096x4096", 4096}, {"256x256", 256}, {"16x16", 16}} {
		b.Run(size.name, func(b *testing.B) {
			c := newCrowd(50_000, fixed.Half, scattered(size.side))
			separate := func(id uint64, m *steer.Mover, near []steer.Body) { m.Velocity = m.Separate(id, near, fixed.Half) }
			c.tick(separate)
			b.ReportAllocs()
			for b.Loop() {
				c.tick(separate)
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N)/50_000, "ns/mover")
		})
	}
}
