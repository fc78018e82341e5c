package game_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"wheal/game"
	"wheal/game/command"
	"wheal/game/outcome"
	"wheal/game/system"
	"wheal/workmgr"
	"wheal/world"
	"wheal/world/content/base"
	"wheal/world/gen"
)

func foreman(mode game.ForemanMode) command.Command {
	return command.SetForeman{Mode: mode}
}

func spending(limit int) command.Command { return command.LimitSpending{Shillings: limit} }

func instruction(text string) command.Command { return command.Instruct{Text: text} }

func campaignOf(t *testing.T, seed uint64, cmds ...command.Command) *mine {
	t.Helper()
	c, err := game.Campaign{Seed: seed, Width: gen.DefaultWidth, Height: gen.DefaultHeight, Workers: gen.DefaultWorkers}.Found()
	if err != nil {
		t.Fatal(err)
	}
	m := &mine{Colony: c, t: t}
	m.do(cmds...)
	return m
}

// watch runs the colony, and returns what the foreman decided.
func (m *mine) watch(ticks int) (labels []string) {
	for last := m.Foreman().Current.ID; ticks > 0; ticks-- {
		if m.run(1); m.Foreman().Current.ID != last {
			last, labels = m.Foreman().Current.ID, append(labels, m.Foreman().Current.Label)
		}
	}
	return labels
}

func mentions(labels []string, words string) bool {
	return slices.ContainsFunc(labels, func(label string) bool { return strings.Contains(label, words) })
}

func (m *mine) replays() {
	m.t.Helper()
	if err := game.Replay(m.Record(), nil); err != nil {
		m.t.Error(err)
	}
}

const settledBy = 400_000

func (m *mine) playOut() outcome.Outcome {
	result := outcome.Playing
	for ; result == outcome.Playing && m.Tick() < settledBy; result, _ = m.Outcome() {
		m.Step()
	}
	return result
}

// An ending is how a campaign came out.
type ending struct {
	result outcome.Outcome
	tick   int
	fault  error
}

// floorsEndings has, by seed, a function that plays a campaign the first time that it is called.
var floorsEndings sync.Map

// floorsEnding returns how the floor does alone on a seed. A whole campaign is dear, so the tests share it.
func floorsEnding(t *testing.T, seed uint64) ending {
	play, _ := floorsEndings.LoadOrStore(seed, sync.OnceValue(func() ending {
		m := campaignOf(t, seed, foreman(game.ForemanActs), spending(game.NoLimit))
		var e ending
		for ; e.result == outcome.Playing && m.Tick() < settledBy; e.result, _ = m.Outcome() {
			m.Step()
			if slices.ContainsFunc(m.Events(), func(event world.Event) bool { return event.Kind == world.Swam }) {
				e.fault = fmt.Errorf("the water caught a miner on tick %d", m.Tick())
			}
		}
		e.tick, e.fault = m.Tick(), errors.Join(e.fault, m.Verify())
		return e
	}))
	return play.(func() ending)()
}

func TestTheFloorWinsMostCampaignsOnNormal(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays whole campaigns")
	}
	var campaigns, wins atomic.Uint64
	t.Run("seed", func(t *testing.T) {
		for seed := range seeds(2) {
			t.Run(fmt.Sprint(seed+1), func(t *testing.T) {
				t.Parallel()
				campaigns.Add(1) // counted here, since -run may pick one seed
				e := floorsEnding(t, seed+1)
				if e.fault != nil || e.result == outcome.Playing {
					t.Errorf("it ended %v: %v", e.result, e.fault)
				}
				if t.Logf("%v on tick %d", e.result, e.tick); e.result == outcome.Won {
					wins.Add(1)
				}
			})
		}
	})
	if 10*wins.Load() < 7*campaigns.Load() {
		t.Errorf("%d of %d were won", wins.Load(), campaigns.Load())
	}
}

func TestAColonyGivenNoOrdersLoses(t *testing.T) {
	for seed := range uint64(10) {
		t.Run(fmt.Sprint(seed+1), func(t *testing.T) {
			t.Parallel()
			m := campaignOf(t, seed+1)
			equal(t, "the foreman", m.Has(system.Foreman) && m.Foreman().Mode == game.ForemanOff, true)
			equal(t, "the outcome", m.playOut(), outcome.Lost)
		})
	}
}

const buriedLodes = `
	......................
	..D.ww................
	%%%%%%%%%%%%%%%%%%%%%%
	######################
	##########***#########
	######################
	###cc#############XXX#
	##################X*X#
	##################XXX#`

func TestWithoutAnEconomyHeWinsWhatCanBeWonAndRests(t *testing.T) {
	m := pictured(t, buriedLodes)
	m.do(give(20, base.Timber), foreman(game.ForemanActs))
	m.finish()
	equal(t, "tin and copper", [2]int{m.Work().Total(base.Ore, world.Stored), m.Work().Total(base.CopperOre, world.Stored)}, [2]int{3, 2})
	equal(t, "workers", len(m.Workers()), 2)
	m.replays()
}

func TestHeWalksOnlyByAMinersMoves(t *testing.T) {
	m, moves := campaignOf(t, 2, foreman(game.ForemanActs)), 0
	for range 4000 {
		was := m.Foreman()
		m.Step()
		if is := m.Foreman(); is.At != was.At && m.Map().Footing(was.At) {
			if _, ok := m.Work().Regions().MoveCost(was.At, is.At); !ok && m.Map().Footing(is.At) {
				t.Fatalf("tick %d: from %v to %v", m.Tick(), was.At, is.At)
			}
			moves++
		}
	}
	equal(t, "he has walked", moves > 50, true)
	m.goesOnAlike(500)
}

func TestWalledInHeTurnsUpAtTheDepot(t *testing.T) {
	m := pictured(t, flat(12, 3))
	m.do(foreman(game.ForemanActs), reloading("def tick(state):\n  send_foreman(9, 1)"))
	m.until("he is there", func() bool { return m.Foreman().At == world.Pt(9, 1) })
	m.do(set('B', 9, 1, 9, 1))
	m.run(1)
	equal(t, "his tile", m.Foreman().At, m.Map().Depot())
}

func TestHeRescuesTheStranded(t *testing.T) {
	m := pictured(t, `
		..........
		.Dw.......
		##########
		##########
		######w.##
		##########`)
	m.do(give(10, base.Timber), foreman(game.ForemanActs))
	equal(t, "he decides to", mentions(m.watch(1), "rescue "+m.Worker(2).Name), true)
	m.finish()
	equal(t, "stranded", len(m.Stranded()), 0)
}

func TestHePropsACreakingRoof(t *testing.T) {
	m := living(t, shaftInRock, system.Hazards)
	m.do(give(10, base.Timber), foreman(game.ForemanActs))
	m.run(45)
	m.do(set('.', 6, 7, 16, 9))
	equal(t, "he decides to within a second", mentions(m.watch(30), "prop the east roof"), true)
	m.run(2000)
	equal(t, "falls", len(m.happened(world.CavedIn))+len(m.Hazards().Creaks), 0)
}

func TestHeCarriesOnThePlayersShaft(t *testing.T) {
	m := campaignOf(t, 1)
	x := m.Map().Depot().X + 9
	foot := world.Pt(x, m.Map().Depot().Y+12)
	m.do(over("ladder", x, m.Surface(x), x, foot.Y))
	m.until("it is sunk", func() bool { return m.Map().At(foot).Climbable() })
	m.do(foreman(game.ForemanActs), instruction("Go deeper"))
	m.run(3000)
	equal(t, "the shaft goes on", m.Map().At(foot.Add(world.Pt(0, 3))).Climbable(), true)
}

func TestTheShaftIsCarriedRoundBedrock(t *testing.T) {
	m := campaignOf(t, 1)
	under := m.Map().Depot().Add(world.Pt(3, 11))
	m.do(set('X', under.X-1, under.Y, under.X+1, under.Y), foreman(game.ForemanActs), instruction("sink the shaft, no driving, and do not dig lodes"))
	m.run(5000)
	equal(t, "a ladder below it", strings.Contains(m.Map().Rows()[under.Y+4][under.X-3:under.X+4], "H"), true)
}

func TestHeFellsTimberThatHeCannotBuy(t *testing.T) {
	m := pictured(t, strings.ReplaceAll(flat(20, 3), "#", "%"))
	m.do(place("tree", 12, 1), foreman(game.ForemanActs))
	m.finish()
	equal(t, "timber", m.Work().Total(base.Timber, world.Stored), 8)
}

func TestHePutsHandsToHeapedWorkButNotThePlayersOwn(t *testing.T) {
	m := trading(t, ".............. .DwwwwwwwwT.F. XXXXXXXXXXXXXX", "sandbox", 0)
	m.do(give(64, base.Ore), foreman(game.ForemanActs), instruction("no hiring"), duty(8, workmgr.MineDuty, 5))
	crafting := func(id int) int { return m.Worker(id).Duties[workmgr.CraftDuty] }
	m.until("he has put a hand to it", func() bool { return crafting(7) > 5 })
	equal(t, "the player's own", crafting(8), 5)
	m.until("he has put him back", func() bool { return crafting(7) == 5 })
	m.until("he has sold the tin", func() bool { return m.Economy().Sold(base.Tin) > 0 })
	equal(t, "ore sold", m.Economy().Sold(base.Ore), 0)
}
