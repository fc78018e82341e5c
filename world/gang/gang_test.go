package gang_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"wheal/world/gang"
)

func TestEachPieceIsDoneOnceAndEachHandAlone(t *testing.T) {
	var g gang.Gang
	for hands := 1; hands <= 5; hands++ {
		done, byHand := make([]int, 1000), make([]int, hands)
		g.Do(hands, len(done), func(hand, piece int) { done[piece]++; byHand[hand]++ })
		total := 0
		for _, count := range byHand {
			total += count
		}
		if slices.Min(done) != 1 || slices.Max(done) != 1 || total != len(done) {
			t.Errorf("%d hands did %v pieces, each from %d to %d times", hands, byHand, slices.Min(done), slices.Max(done))
		}
	}
}

func TestAHelpersPanicReachesTheCaller(t *testing.T) {
	defer func() {
		if got := fmt.Sprint(recover()); !strings.Contains(got, "a bad piece") || !strings.Contains(got, "gang_test.go") {
			t.Errorf("the caller recovered %q, and should have the cause and its stack", got)
		}
	}()
	begun := make(chan bool)
	new(gang.Gang).Do(2, 2, func(hand, _ int) {
		if hand == 0 {
			<-begun
			return
		}
		close(begun)
		panic("a bad piece")
	})
}
