package play

import (
	"errors"
	"runtime"
	"testing"
	"wheal/world"
)

func (s *Session) playFrames(t *testing.T, frames int) {
	t.Helper()
	for n := 0; n < frames || s.travelling; n++ {
		if _, err := s.Travel(); err != nil {
			t.Fatal(err)
		}
		s.Advance(func() {})
		runtime.Gosched()
	}
}

func TestThePastTakesNoCommandsUntilItIsBranchedFrom(t *testing.T) {
	s := newSession(t)
	s.playFrames(t, 60)
	if err := s.Order(mine(3)); err != nil {
		t.Fatal(err)
	}
	s.playFrames(t, 60)
	s.MarkSaved("a")
	present, hash := s.Present(), s.Present().Hash()

	s.GoTo(10)
	s.playFrames(t, 1)
	for _, err := range []error{s.Order(mine(2)), s.Do(mine(2)), s.Undo()} {
		if !errors.Is(err, ErrPast) {
			t.Errorf("a command in the past gave %v", err)
		}
	}
	if s.Colony.Tick() != 10 || s.Present() != present || s.Unsaved() || !s.CanUndo() {
		t.Fatalf("tick %d is shown, or looking at it has changed the session", s.Colony.Tick())
	}

	s.Branch()
	if s.InPast() || s.Present().Tick() != 10 || s.CanUndo() || !s.Unsaved() || s.SaveName != "" {
		t.Errorf("the branch is at tick %d, or has the undoing or the save of the colony that it left", s.Present().Tick())
	}
	if err := s.Order(mine(2)); err != nil || present.Hash() != hash {
		t.Errorf("an order on the branch gave %v, or changed the colony that was left", err)
	}
}

func TestWatchingStopsAtThePresent(t *testing.T) {
	s := newSession(t)
	s.playFrames(t, 100)
	present, tick := s.Present(), s.Present().Tick()
	s.GoTo(5)
	s.Paused, s.Speed = false, 10
	s.playFrames(t, 1)
	s.playFrames(t, 100)
	if s.Colony != present || present.Tick() != tick || !s.Paused || s.InPast() {
		t.Errorf("watching ended at tick %d, and the present was at %d", s.Colony.Tick(), tick)
	}
}

func TestAMomentThatCannotBeReachedLeadsBackToThePresent(t *testing.T) {
	s := newSession(t)
	s.playFrames(t, 20)
	s.Colony.Work().Stock(world.Load{Kind: world.Stone, Count: 1})
	s.playFrames(t, 40)
	s.GoTo(20)
	var failure error
	for ; s.InPast(); runtime.Gosched() {
		_, err := s.Travel()
		if failure = errors.Join(failure, err); s.CanBranch() {
			t.Fatal("the moment was reached")
		}
	}
	if want := "the replay diverged at tick 11, in the goods"; failure == nil || failure.Error() != want || s.Colony != s.Present() {
		t.Errorf("got %v, want %q", failure, want)
	}
}
