package play

import (
	"testing"

	"wheal/game"
	"wheal/world"
)

func newSession(t *testing.T) *Session {
	t.Helper()
	m, err := world.MapFromRows([]string{"D...", "####"})
	if err != nil {
		t.Fatal(err)
	}
	c, err := game.New(game.Setup{Map: m, Workers: []world.Point{{X: 1}}})
	if err != nil {
		t.Fatal(err)
	}
	return NewSession(c, "")
}

func mine(x int) game.Command {
	c := game.NewCommand(game.Mine)
	c.Area = world.Only(world.Pt(x, 1))
	return c
}

func TestIdleTimeIsNotPlayToLose(t *testing.T) {
	s := newSession(t)
	for range FramesPerSecond {
		s.Advance(func() {})
	}
	if got := s.Colony.Tick(); got != world.TicksPerSecond || s.Unsaved() {
		t.Fatalf("after an idle second the tick is %d, and unsaved is %v", got, s.Unsaved())
	}
	if err := s.Order(mine(3)); err != nil || !s.Unsaved() {
		t.Fatalf("an order gave %v, and unsaved is %v", err, s.Unsaved())
	}
	s.MarkSaved("a")
	for range FramesPerSecond {
		s.Advance(func() {})
	}
	if !s.Unsaved() {
		t.Error("the miner has been at work since the save, but nothing is unsaved")
	}
}

func TestARefusedOrderGivesNoneOfItsCommands(t *testing.T) {
	s := newSession(t)
	before := s.Colony.Hash()
	if err := s.Order(mine(3), mine(99)); err == nil || s.Colony.Hash() != before || s.CanUndo() {
		t.Errorf("an order that leaves the map gave %v, or left a trace", err)
	}
}
