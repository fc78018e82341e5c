package game_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"wheal/game/blueprint"
	"wheal/game/command"
	"wheal/workmgr"
	"wheal/world"
	"wheal/world/content/base"
)

var hillside = flat(30, 3, 4) + strings.Repeat(" "+strings.Repeat("#", 30), 12)

func (m *mine) ready(f *blueprint.Forecast) *blueprint.Forecast {
	before := m.Hash()
	for !f.Advance() {
	}
	equal(m.t, "hash after a forecast", m.Hash(), before)
	return f
}

func TestDoThisNowTakesAWorkerOffHisJobAndOpensTheWay(t *testing.T) {
	m := pictured(t, `
		##############################################
		%%%%...D.w.................................%%#
		##############################################`)
	m.do(at(9, over("mine", 43, 1, 44, 1)), at(1, over("mine", 0, 1, 3, 1)))
	m.run(30)
	m.do(over("now", 1, 1, 1, 1))
	m.finish()
	var columns []int
	for _, e := range m.happened(world.Dug) {
		columns = append(columns, e.At.X)
	}
	if !slices.Equal(columns, []int{3, 2, 1, 43, 44, 0}) {
		t.Errorf("dug in the order %v", columns)
	}
}

func TestSuspendedOrdersWaitToBeResumed(t *testing.T) {
	m := pictured(t, flat(30, 3))
	m.do(set('%', 20, 1, 21, 1), over("mine", 20, 1, 21, 1))
	m.run(30)
	m.do(over("suspend", 20, 1, 21, 1))
	m.settle()
	equal(t, "dug", len(m.happened(world.Dug)), 0)
	equal(t, "quit", len(m.happened(world.Quit)), 1)
	m.do(over("resume", 20, 1, 21, 1))
	m.finish()
}

func TestAccessReachesABuriedLodeAsForecast(t *testing.T) {
	m := pictured(t, hillside)
	lode := over("mine", 20, 10, 22, 11)
	m.do(give(30, base.Timber), set('*', 20, 10, 22, 11))
	equal(t, "tiles that could not be finished", len(m.ready(m.Blueprints().Forecast(lode)).Stuck()), 6)
	additions := m.ready(m.Blueprints().ForecastAccess(lode.(command.Draw).Area, lode)).Additions()
	cost := m.Blueprints().Preview(additions...)
	if len(cost.Tiles) < 8 || len(cost.Tiles) > 10 {
		t.Errorf("a lode 8 rows down needs %v", cost.Tiles)
	}
	m.do(append(additions, lode)...)
	m.finish()
	equal(t, "ore won", m.Work().Total(base.Ore, world.Stored), 6)
	equal(t, "timber left", m.Work().Total(base.Timber, world.Stored), 30-cost.Cost.Of(base.Timber))
}

func TestAStrandedWorkerIsRescued(t *testing.T) {
	for name, prepare := range map[string]command.Command{
		"by ladders":           give(10, base.Timber),
		"by stairs":            give(1, base.Ore),
		"by digging out alone": command.Dismiss{Worker: 1},
	} {
		t.Run(name, func(t *testing.T) {
			m := pictured(t, `
				........................
				.Dw...........w.........
				##############.#########
				##############.#########
				##############.#########
				#############...########
				########################`)
			m.do(prepare)
			m.settle()
			equal(t, "stranded", len(m.Stranded()), 1)
			rescue := m.ready(m.Blueprints().ForecastRescue(2))
			equal(t, "beyond rescue", len(rescue.Stranded()), 0)
			m.do(rescue.Additions()...)
			m.settle()
			equal(t, "stranded", len(m.Stranded()), 0)
		})
	}
}

func TestAForecastMarksTheOrdersThatADrawingWouldSpoil(t *testing.T) {
	m := pictured(t, hillside)
	m.do(over("ladder", 10, 2, 10, 6), over("mine", 11, 6, 14, 6))
	m.run(2)
	stuck := m.ready(m.Blueprints().Forecast(over("wall", 10, 2, 10, 4))).Stuck()
	if !slices.Contains(stuck, world.Pt(14, 6)) {
		t.Errorf("only %v are marked", stuck)
	}
}

func TestOneClickMinesAVein(t *testing.T) {
	m := pictured(t, `
		..............
		.Dw...........
		#####*########
		######*#######
		#######***####
		############*#`)
	m.do(m.Blueprints().Vein(world.Pt(8, 4), 5)...)
	m.finish()
	equal(t, "ore won", m.Work().Total(base.Ore, world.Stored), 5)
	equal(t, "commands for plain rock", len(m.Blueprints().Vein(world.Pt(0, 4), 5)), 0)
}

func TestAStaircaseCanBeWalked(t *testing.T) {
	for from, to := range map[world.Point]world.Point{{X: 17, Y: 1}: {X: 28, Y: 9}, {X: 13, Y: 1}: {X: 5, Y: 9}} {
		m := pictured(t, strings.Replace(hillside, ".D.ww...........", "..............wD", 1))
		m.do(m.Blueprints().Staircase(from, to, 5)...)
		m.finish()
		equal(t, "its foot is joined to the depot", m.Work().Regions().Connected(to, m.Map().Depot()), true)
	}
}

func TestAPlanCanBeCopiedBeforeOrAfterItIsDone(t *testing.T) {
	m := pictured(t, hillside)
	m.do(give(20, base.Timber), over("ladder", 8, 2, 8, 5), over("mine", 9, 5, 11, 5))
	before := m.Blueprints().Copy(area(8, 2, 11, 5))
	m.finish()
	fromBefore := m.Blueprints().Paste(before, world.Pt(14, 2))
	fromAfter := m.Blueprints().Paste(m.Blueprints().Copy(area(8, 2, 11, 5)), world.Pt(27, 2))
	m.do(slices.Concat(fromBefore, fromAfter)...)
	m.finish()
	equal(t, "the level", m.Map().Rows()[5], "########H...##H...#########H..")
}

// pastedGhosts returns a colony in which a shaft with a lamp, and a level with a store, have just been pasted into rock.
func pastedGhosts(t *testing.T) *mine {
	t.Helper()
	m := pictured(t, hillside)
	m.do(give(40, base.Timber), give(10, base.Stone), over("ladder", 8, 2, 8, 5), over("mine", 9, 5, 11, 5))
	m.finish()
	m.do(over("lamp", 8, 3, 8, 3), command.Want{Area: area(11, 5, 11, 5), Item: base.Timber, Count: 4})
	m.do(m.Blueprints().Paste(m.Blueprints().Copy(area(8, 2, 11, 5)), world.Pt(14, 2))...)
	equal(t, "ghosts", len(m.GhostsIn(m.Map().Bounds())), 2)
	equal(t, "ghosts in the shaft", len(m.GhostsIn(area(14, 2, 14, 5))), 1)
	return m
}

func TestTheColonyOrdersPastedLampsAndStockpilesWhenTheirTilesAreReady(t *testing.T) {
	m := pastedGhosts(t).reloaded()
	m.finish()
	equal(t, "the fixture on the ladder", m.Map().FixtureAt(world.Pt(14, 3)), base.Lamp)
	equal(t, "timber at the wanted level", m.stored(base.Timber, area(17, 5, 17, 5)), 4)
	equal(t, "ghosts", len(m.GhostsIn(m.Map().Bounds())), 0)
}

func TestCancellingAnOrderDropsItsGhostAndUndoingBringsItBack(t *testing.T) {
	m := pastedGhosts(t)
	before, cancel := fmt.Sprint(m.GhostsIn(m.Map().Bounds())), over("cancel", 14, 2, 17, 5)
	undo := m.Blueprints().Undoing(cancel)
	m.do(cancel)
	equal(t, "ghosts after cancelling", len(m.GhostsIn(m.Map().Bounds())), 0)
	m.do(undo...)
	equal(t, "ghosts after undoing", fmt.Sprint(m.GhostsIn(m.Map().Bounds())), before)
}

func TestUndoingPutsOrdersAndZonesBack(t *testing.T) {
	m := pictured(t, hillside)
	m.do(at(7, over("mine", 8, 5, 12, 7)), over("ladder", 10, 4, 10, 6), over("suspend", 8, 5, 8, 7), stockpile(5, 8, 7, 3, base.Ore))
	plan := func() (lines []string) {
		for o := range m.Work().OrdersIn(m.Map().Bounds()) {
			lines = append(lines, fmt.Sprint(o.At, o.Do, o.Priority, o.Suspended, o.Urgent))
		}
		for pile := range m.Work().PilesIn(m.Map().Bounds()) {
			lines = append(lines, fmt.Sprint(*pile))
		}
		return lines
	}
	want := plan()
	for _, verb := range []string{"mine", "wall", "cancel", "priority", "now", "suspend", "resume", "stockpile", "unzone"} {
		cmd := at(2, over(verb, 7, 1, 11, 6))
		undo := m.Blueprints().Undoing(cmd)
		if m.do(cmd); slices.Equal(plan(), want) {
			t.Errorf("%v changed nothing", verb)
		}
		if m.do(undo...); !slices.Equal(plan(), want) {
			t.Fatalf("undoing %v left %v", verb, plan())
		}
	}
}

func TestARefusedCommandChangesNothing(t *testing.T) {
	m := pictured(t, hillside)
	before := m.Hash()
	for want, cmd := range map[string]command.Command{
		"leaves the map":  over("mine", 0, 0, 30, 3),
		"priority 0":      at(0, over("mine", 0, 0, 3, 3)),
		"no worker 3":     duty(3, workmgr.MineDuty, 1),
		"count 0":         give(0, base.Ore),
		"no kind of item": give(1, world.NoItem),
		"only one depot":  set('D', 3, 3, 3, 3),
		"room 0":          stockpile(5, 6, 5, 0),
		"can be drawn":    command.NewDraw(workmgr.Build(base.Depot), area(0, 0, 1, 1)),
		"no order":        nil,
	} {
		if err := m.Do(cmd); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
	equal(t, "hash", m.Hash(), before)
}
