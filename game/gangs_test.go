package game_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"wheal/game"
	"wheal/game/command"
	"wheal/game/system"
	"wheal/npc"
	"wheal/workmgr"
	"wheal/world"
	"wheal/world/content/base"
)

func gang(name string, values keys, workers ...int) command.Command {
	return filled(order("gang", keys{"name": name, "workers": workers}), values)
}

func idsTo(last int) (ids []int) {
	for id := range last {
		ids = append(ids, id+1)
	}
	return ids
}

func (m *mine) explain(x, y int) string { return m.Work().Explain(m.Work().OrderAt(world.Pt(x, y))) }

func (m *mine) count(holds func(*npc.Worker) bool) (count int) {
	for _, w := range m.Workers() {
		if holds(w) {
			count++
		}
	}
	return count
}

func says(t *testing.T, text, phrase string) {
	t.Helper()
	if !strings.Contains(text, phrase) {
		t.Errorf("%q should say %q", text, phrase)
	}
}

// longFace is a shaft some rows deep, with solid rock east of its foot.
func longFace(depth, workers int) string {
	return strings.Replace(levelled(90, 1, depth, workers, "H"), "H"+strings.Repeat(".", 76), "H"+strings.Repeat("%", 76), 1)
}

func TestAGangKeepsToItsPlaceAndDutiesAndSaysSo(t *testing.T) {
	m := pictured(t, levelled(30, 2, 8, 2, "H"))
	m.do(gang("Upper", keys{"area": area(0, 7, 29, 10), "haul": 0}, 1, 2), over("mine", 3, 8, 4, 8), over("mine", 3, 16, 4, 16))
	m.settle()
	equal(t, "dug", len(m.happened(world.Dug)), 2)
	equal(t, "why", m.why(3, 16), workmgr.NoWorker)
	says(t, m.explain(3, 16), "outside the place")
	says(t, m.Worker(1).Motive(), "gang's place")
	equal(t, "bar", m.Work().Candidates(world.Pt(3, 16), 1)[0].Bar, workmgr.IsPostedElsewhere)
	equal(t, "stone hauled", m.Work().Total(base.Stone, world.Stored), 0)

	m.do(over("now", 3, 16, 3, 16))
	m.settle()
	equal(t, "dug when one is urgent", len(m.happened(world.Dug)), 3)

	m.do(command.LeaveGang{Workers: []int{2}})
	m.finish()
	equal(t, "stone hauled by one who has left", m.Work().Total(base.Stone, world.Stored), 4)
}

func TestAGangFetchesWhatTheStoreInItsPlaceWants(t *testing.T) {
	m := pictured(t, levelled(30, 1, 8, 1, "H"))
	m.do(gang("Below", keys{"area": area(0, 9, 29, 9)}, 1), give(30, base.Timber), want(12, base.Timber, 3, 3, 9))
	m.settle()
	equal(t, "timber", m.stored(base.Timber, area(3, 9, 3, 9)), 12)
}

func TestGangCommandsCheckWhatTheyAreGiven(t *testing.T) {
	const name = `<b>"%s" Émile</b>`
	m := pictured(t, flat(10, 3, 4))
	m.do(gang(name, keys{"recruits": true, "mine": 8}, 1), gang("Second", keys{"recruits": true}))
	before := m.Hash()
	for _, cmd := range []command.Command{
		gang("", nil), gang("two\nlines", nil), gang(" padded", nil), gang(strings.Repeat("x", 25), nil), gang("\xff", nil),
		gang("Third", keys{"hours": 0}), gang("Third", keys{"start": 24}), gang("Third", keys{"haul": 10}),
		gang("Third", keys{"area": area(0, 0, 50, 1)}), gang("Third", nil, 1, 3),
		command.JoinGang{Gang: "Third", Workers: []int{1}}, command.RenameGang{Gang: "Second", Name: name}, command.Disband{Gang: "second"},
	} {
		if m.Do(cmd) == nil {
			t.Errorf("%+v was not refused", cmd)
		}
	}
	equal(t, "hash", m.Hash(), before)

	m.do(command.Hire{}, command.Hire{})
	m = m.reloaded()
	equal(t, "the first new hand's gang", m.Worker(3).Gang.Name, "Second")
	equal(t, "the next one's", m.Worker(4).Gang.Name, name)
	equal(t, "his duty", m.Worker(4).Duties[workmgr.MineDuty], 8)
	m.do(command.Dismiss{Worker: 1}, command.Disband{Gang: name})
	equal(t, "his duty in no gang", m.Worker(4).Duties[workmgr.MineDuty], workmgr.UsualPriority)
	m.settle()

	s := setupOf(t, flat(10, 3))
	s.Orders = []game.Timed{{Tick: 9, Command: gang("Late", nil)}, {Tick: 5, Command: command.JoinGang{Gang: "Late", Workers: []int{1}}}}
	if _, err := game.New(s); err == nil {
		t.Error("a schedule joins a gang before it is made")
	}
}

func TestWorkWaitsForTheNextCoreAndTheColonyIsNotIdleMeanwhile(t *testing.T) {
	m := pictured(t, flat(10, 3))
	m.do(gang("Afternoon", keys{"start": 14, "hours": 8}, 1), over("mine", 8, 2, 8, 2))
	m.run(100)
	equal(t, "why", m.why(8, 2), workmgr.OffCore)
	says(t, m.explain(8, 2), "“Afternoon” comes on at 14:00")
	says(t, m.Worker(1).Motive(), "begins at 14:00")
	m.finish()
	if took := m.happened(world.Took)[0].Tick; took < 3000 || took > 3010 {
		t.Errorf("he took the job on tick %d", took)
	}
}

func TestAFaceIsHandedFromCoreToCoreWithoutAPause(t *testing.T) {
	m := pictured(t, longFace(40, 2))
	m.do(
		gang("First", keys{"start": 6, "hours": 6, "haul": 0}, 1), gang("Second", keys{"start": 12, "hours": 6, "haul": 0}, 2),
		set('#', 13, 41, 88, 41), over("mine", 13, 41, 88, 41),
	)
	m.untilDoing(2, "relieve")
	says(t, m.Worker(2).Motive(), "relieve "+m.Worker(1).Name)
	m.goesOnAlike(3500 - m.Tick())
	equal(t, "handovers", len(m.happened(world.Relieved)), 1)
	digs := m.happened(world.Dug)
	for i, dig := range digs[1:] {
		if gap := dig.Tick - digs[i].Tick; gap > 140 {
			t.Errorf("the face stood for %d ticks before tick %d", gap, dig.Tick)
		}
		equal(t, fmt.Sprint("the second core digs on tick ", dig.Tick), dig.Worker == 2, dig.Tick > 2250)
	}
}

func TestAMinerWhoFindsAShortCutDoesNotStandAtTheFaceForHours(t *testing.T) {
	level, rock := strings.Repeat(".", 150), strings.Repeat("X", 150)
	m := pictured(t, `
		.D...w.`+level+`.
		XXXXXXX`+rock+`H
		&&&&&w.`+level+`H
		XXXXXXX`+rock+`X`)
	m.do(gang("Day", keys{"start": 6, "hours": 12, "haul": 0}, 2), gang("Night", keys{"start": 18, "hours": 12, "haul": 0}, 1), over("mine", 0, 2, 4, 2))
	m.untilDoing(1, "relieve")
	m.do(set('H', 6, 1, 6, 2))
	m.run(3000 - m.Tick())
	equal(t, "he is at the face four hours early", m.doing(1, "relieve"), false)
	m.run(1600)
	equal(t, "handovers", len(m.happened(world.Relieved)), 1)
}

func TestAccessCanBeAnsweredOnTheTickBeforeAHandover(t *testing.T) {
	twoCores := func() *mine {
		m := pictured(t, longFace(40, 2))
		m.do(
			gang("First", keys{"start": 6, "hours": 6, "haul": 0}, 1), gang("Second", keys{"start": 12, "hours": 6, "haul": 0}, 2),
			set('#', 13, 36, 88, 41), over("mine", 13, 41, 88, 41), give(20, base.Timber),
		)
		return m
	}
	rehearsal := twoCores()
	rehearsal.until("a face is handed over", func() bool { return len(rehearsal.happened(world.Relieved)) > 0 })
	handover := rehearsal.happened(world.Relieved)[0]
	for early := range 4 {
		m := twoCores()
		m.run(handover.Tick - 1 - early)
		x := handover.At.X
		m.do(over("mine", x-2, 37, x-2, 37), over("access", x-4, 36, x+1, 41))
		m.run(600)
		equal(t, "the face is dug", m.Map().At(handover.At).Solid(), false)
	}
}

func TestNobodyStartsALongClimbAtTheEndOfHisCore(t *testing.T) {
	for _, drawn := range []int{100, 2600} {
		m := pictured(t, longFace(40, 1))
		m.do(gang("Forenoon", keys{"hours": 8}, 1))
		m.run(drawn)
		m.do(over("mine", 13, 41, 13, 41))
		m.finish()
		equal(t, fmt.Sprint("an order of tick ", drawn, " waits for tomorrow"), m.happened(world.Took)[0].Tick >= world.TicksPerDay, drawn == 2600)
	}
}

func TestWorkFartherThanACoreIsLongIsStillDone(t *testing.T) {
	m := pictured(t, longFace(60, 1))
	m.do(gang("Brief", keys{"hours": 1}, 1), over("mine", 13, 61, 14, 61))
	m.finish()
}

func TestAGangEatsAndSleepsInTurns(t *testing.T) {
	const crew = 9
	mostAtOnce := func(branch, what string, percent int, cmds ...command.Command) (most int) {
		m := living(t, levelled(30, 1, 4, crew, "H"), system.Needs)
		m.do(append(cmds, give(40, base.Meal), set('b', 14, 1, 19, 1))...)
		for _, id := range idsTo(crew) {
			m.do(need(id, "food", 100), need(id, "rest", 100), need(id, what, percent))
		}
		served := map[int]bool{}
		m.until("all have had their turn", func() bool {
			most = max(most, m.count(func(w *npc.Worker) bool {
				if w.Doing(branch) {
					served[w.ID] = true
				}
				return w.Doing(branch)
			}))
			return len(served) == crew
		})
		return most
	}
	all := gang("All", nil, idsTo(crew)...)
	equal(t, "eating with no gang", mostAtOnce("hunger", "food", 24), crew)
	equal(t, "eating", mostAtOnce("hunger", "food", 24, all), 3)
	equal(t, "sleeping", mostAtOnce("rest", "rest", 16, all), 3)
	if most := mostAtOnce("rest", "rest", 60, gang("All", keys{"hours": 8}, idsTo(crew)...)); most > crew/2 {
		t.Errorf("%d sleep at once between cores", most)
	}
}

func TestACoreEatsAndSleepsInItsTimeOff(t *testing.T) {
	m := living(t, levelled(30, 1, 4, 3, "H"), system.Needs)
	m.do(give(40, base.Meal), set('b', 14, 1, 19, 1), set('C', 5, 1, 5, 1), gang("Day", keys{"hours": 12}, 1, 2, 3))
	m.run(world.TicksPerDay + 100)
	for range 2 * world.TicksPerDay / 30 {
		m.run(30)
		onBreak := m.count(func(w *npc.Worker) bool { return w.Doing("hunger") || w.Doing("rest") })
		if onBreak > 0 && m.Worker(1).Gang.Core.On(m.Tick()) {
			t.Fatalf("%d are at a meal or asleep on tick %d", onBreak, m.Tick())
		}
	}
	equal(t, "meals", len(m.happened(world.Ate)), 9)
}

// However the gangs are changed about, a plan is finished once every place has someone, and a save goes on alike.
func TestChangingGangsLosesNoWork(t *testing.T) {
	for seed := range seeds(6) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			chance := rand.New(rand.NewPCG(seed, 3))
			m := pictured(t, levelled(30, 3, 6, 5, "H"))
			m.do(give(20, base.Timber), set('M', 12, 2, 12, 19), set('E', 13, 1, 13, 1))
			m.do(over("mine", 2, 6, 10, 6), over("mine", 14, 12, 27, 12), over("mine", 2, 18, 10, 18), over("lamp", 15, 19, 20, 19))
			for range 25 {
				name, worker, y := fmt.Sprint("Gang ", chance.IntN(3)), 1+chance.IntN(5), chance.IntN(14)
				settings := keys{"start": 5 + chance.IntN(14), "hours": 1 + chance.IntN(8), "mine": chance.IntN(10)}
				if chance.IntN(2) == 0 {
					settings["area"] = area(0, y, 29, y+6)
				}
				made := gang(name, settings, worker)
				_ = m.Do([]command.Command{ // some name a gang that is not there
					made, made, command.JoinGang{Gang: name, Workers: []int{worker}}, command.Disband{Gang: name}, command.LeaveGang{Workers: []int{worker}},
				}[chance.IntN(5)])
				m.run(chance.IntN(150))
				if err := m.Verify(); err != nil {
					t.Fatal(err)
				}
			}
			m.goesOnAlike(800)
			m.do(gang("Sweepers", keys{"start": chance.IntN(24), "hours": 8}, 1))
			m.finish()
			equal(t, "stone", m.Work().Total(base.Stone, world.Stored), 32)
			equal(t, "locks", m.Report().Locks, 0)
		})
	}
}

func TestAScriptSetsAndReadsGangsAndLevels(t *testing.T) {
	s := setupOf(t, flat(10, 3, 4))
	s.Systems, s.Script = []string{"economy"}, &game.Script{Source: `
def start(state):
    order("gang", name = "Night", workers = [2], start = 18, hours = 12, area = (0, 0, 5, 1))
    order("want", area = (7, 1, 8, 1), kind = "timber", count = 9)
    after(300, look)

def look(state):
    g, level = gangs()[0], levels()[0]
    say(g.name, g.workers, g.area, g.start, g.hours, g.on_core, [(w.gang, w.off_core) for w in workers()])
    say(level.x, level.kind, level.wanted, level.held, losses()[0].cause)`}
	s.Stock = []world.Load{{Kind: base.Timber, Count: 4}}
	m := found(t, s)
	m.run(310)
	equal(t, "said", m.said(), `Night [2] (0, 0, 5, 1) 18 12 False [(None, False), ("Night", True)]|7 timber 9 4 short-cores`)
}
