package game_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"

	"wheal/game"
	"wheal/game/command"
	"wheal/game/outcome"
	"wheal/saves"
	"wheal/world"
	"wheal/world/content"
	"wheal/world/gen"
)

const (
	verifyTicks  = 3000
	accountTicks = 3 * world.TicksPerDay
	spellTicks   = world.TicksPerDay / 2 // for which a loaded save, or a guest, plays beside the colony
)

// The seeds take turns, since the heap and the goroutines are the whole process's.
func TestSoak(t *testing.T) {
	campaigns, lastTick, longestGap := seeds(2), 3*world.TicksPerDay, 2*world.TicksPerDay
	isLong := os.Getenv("WHEAL_SOAK") != ""
	if isLong {
		campaigns, lastTick, longestGap = seeds(20), math.MaxInt, 4*world.TicksPerDay
	}
	play := func(name string, seed uint64, player meddler) {
		t.Run(fmt.Sprint(name, " ", seed), func(t *testing.T) {
			goroutines := runtime.NumGoroutine()
			soakCampaign(t, seed, player, longestGap, lastTick)
			awaitGoroutines(t, goroutines)
		})
	}
	for seed := uint64(1); seed <= campaigns; seed++ {
		play("seed", seed, newMeddler(seed))
		if isLong { // a mine that is left alone grows deeper, and shows whether a loss was the meddler's doing
			play("alone", seed, meddler{})
		}
	}
}

func soakCampaign(t *testing.T, seed uint64, player meddler, longestGap, lastTick int) {
	s := &soak{scales: scales{base: liveHeap()}, player: player}
	s.mine = &mine{Colony: must(soakedCampaign(seed).Found()), t: t}
	s.do(foreman(game.ForemanActs), spending(game.NoLimit))
	s.audit = holdings(s.Colony)
	defer s.keepIfFailedOrLost()
	chance, spells := rand.New(rand.NewPCG(seed, 3)), []func(){s.resume, s.haveGuest}
	for turn := 0; s.isPlaying() && s.Tick() < lastTick; turn++ {
		s.playUntil(min(s.Tick()+chance.IntN(longestGap), lastTick))
		spells[turn%len(spells)]()
	}
	s.require(s.Verify())
	result, why := s.Outcome()
	t.Logf("%v on tick %d (%s); %+v; colony and copy in kB: %v", result, s.Tick(), why, s.Stats(), s.scales.weights)
}

// soakedCampaign has no sett for the first seed, and then each sett in turn. It has the manual's mod.
func soakedCampaign(seed uint64) game.Campaign {
	setts := append([]string{""}, content.IDs(content.Base().Setts())...)
	return game.Campaign{
		Seed: seed, Width: gen.DefaultWidth, Height: gen.DefaultHeight, Workers: gen.DefaultWorkers, Sett: setts[(seed-1)%uint64(len(setts))],
		Catalogue: exampleMod(),
	}
}

type soak struct {
	*mine
	player meddler
	vigil  vigil
	audit  audit
	scales scales
	twin   *mine  // loaded from a save, and given the same commands
	visit  *visit // of a guest, who gives the commands while he is here
	home   []int  // the workers who could reach the depot before this tick, through keep-out zones if need be
}

func (s *soak) isPlaying() bool {
	result, _ := s.Outcome()
	return result == outcome.Playing
}

func (s *soak) playUntil(tick int) {
	for s.isPlaying() && s.Tick() < tick {
		if s.Tick() > s.Economy().Lease().EndTick {
			s.t.Fatal("the lease has run out, and nothing is settled")
		}
		cmds := s.player.commands(s.Colony)
		if s.visit != nil {
			s.visit.give(cmds)
			s.stepStrandingNobody(nil)
			s.visit.follow()
		} else {
			s.stepStrandingNobody(cmds)
		}
		s.audit.follow(s.Colony)
		if s.twin != nil {
			obey(s.twin.Colony, cmds)
		}
		if s.Tick()%glanceTicks == 0 {
			var err error
			s.vigil, err = s.vigil.glance(s.mine)
			s.require(err)
			s.require(s.audit.check(s.Colony))
		}
		if s.Tick()%verifyTicks == 0 {
			s.require(s.Verify())
		}
		if s.Tick()%accountTicks == 0 {
			logAccount(s.t, s.Colony)
		}
	}
}

func obey(c *game.Colony, cmds []command.Command) {
	for _, cmd := range cmds {
		_ = c.Do(cmd) // a player may be refused
	}
	c.Step()
}

func (s *soak) stepStrandingNobody(cmds []command.Command) {
	s.home = s.home[:0]
	for _, w := range s.Workers() {
		if s.Work().Unfenced().Connected(w.At, s.Map().Depot()) {
			s.home = append(s.home, w.ID)
		}
	}
	obey(s.Colony, cmds)
	for _, e := range s.Events() {
		if e.Kind == world.Swam {
			s.t.Fatalf("tick %d: the water caught worker %d at %v", s.Tick(), e.Worker, e.At)
		}
	}
	if slices.ContainsFunc(s.Events(), func(e world.Event) bool { return e.Kind == world.CavedIn }) {
		return
	}
	for _, id := range s.home {
		if w := s.Worker(id); w != nil && !s.Work().Unfenced().Connected(w.At, s.Map().Depot()) {
			s.t.Fatalf("tick %d: worker %d was dropped or stranded at %v: %+v", s.Tick(), id, w.At, s.Events())
		}
	}
}

// resume plays on beside a copy that was saved and loaded. The copy is not looked at meanwhile.
func (s *soak) resume() {
	s.twin = s.reloaded()
	s.playUntil(s.Tick() + spellTicks)
	equal(s.t, "hash after a save", s.twin.Hash(), s.Hash())
	if s.isPlaying() { // or else the copy has not had its time
		s.require(s.scales.weigh(func() { s.twin = nil }))
	}
	s.twin = nil
}

func (s *soak) require(err error) {
	if s.t.Helper(); err != nil {
		s.t.Fatalf("tick %d: %v", s.Tick(), err)
	}
}

// keepIfFailedOrLost leaves a save to look at, where go test was given -artifacts.
func (s *soak) keepIfFailedOrLost() {
	if result, _ := s.Outcome(); s.t.Failed() || result == outcome.Lost {
		s.require(saves.Write(filepath.Join(s.t.ArtifactDir(), "last.wheal"), s.Colony))
	}
}
