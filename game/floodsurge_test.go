package game_test

import (
	"strings"
	"testing"

	"wheal/workmgr"
	"wheal/world"
	"wheal/world/content/base"
	"wheal/world/water"
)

// The pool is empty long before its water has run along the level, and into the pit beside the shaft.
func TestGroundStaysClosedUntilASurgeHasPassed(t *testing.T) {
	m := wet(t, `
		.D....w.............................w...........
		XXXXXHXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXHXXXXXXXXXX
		XXXXXHXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXHXX~~~~~~~X
		XXXXXHXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXHXX~~~~~~~X
		XXXXXHXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXH.%~~~~~~~X
		XXXXXHXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX=XXXXXXXXX
		XXXXXHXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX.XXXXXXXXX
		XXXXXHXXXXXXX######XXXXXXXXXXXXXXXXXXX.XXXXXXXXX
		XXXXXH.................................XXXXXXXXX
		XXXXXHX.....XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
		XXXXXH..XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
		XXXXXHXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX=XXXXXXXXX
		XXXXXHXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX.XXXXXXXXX
		XXXXXH..w#########XXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
		XXXXXHXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX=XXXXXXXXX
		XXXXXVXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
		XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX`, over("breach", 39, 4, 39, 4))
	m.until("the hole is made", func() bool { return len(m.happened(world.Dug)) > 0 })
	m.do(over("mine", 13, 7, 18, 7), over("mine", 9, 13, 17, 13))
	m.finishSafely()
}

func TestNobodyLetsWaterGoFromAWetFloorThatItWouldCoverAtOnce(t *testing.T) {
	m := wet(t, `
		.D.w.........................
		XXXXXHXXXXXXXXXXXXXXXXXXXXXXX
		XXXXXHXXXXXXXXXXXXXXX~~~~~~~X
		XXXXXHXXXXXXXXXXXXXXX~~~~~~~X
		XXXXXH........%XXXXXX~~~~~~~X
		XXXXXHXXXXXXXX~~~~~~~~~~~~~~X
		XXXXXHXXX~~~~~~~~~~~~~~~~~~~X
		XXXXXHXXX~~~~~~~~~~~~~~~~~~~X
		XXXXXVXXXXXXXXXXXXXXXXXXXXXXX
		XXXXXXXXXXXXXXXXXXXXXXXXXXXXX`, flood(1, 6, 4, 13, 4), over("mine", 14, 4, 14, 4))
	m.settleSafely()
}

// A miner is on his stance until his first move ends, and water makes that move slow. It moves in pulses, so each beat is tried.
func TestNobodyLetsWaterGoFromALedgeThatIsDeepBeforeHeHasWadedOff(t *testing.T) {
	for head := 1; head <= 3; head++ {
		for beat := range 4 {
			m := wet(t, ".D.w............ "+
				"XXXXXHXXXXXXXXXX "+
				strings.Repeat("XXXXXHXXX~~~~~~X ", head)+`
				XXXXXHX..%~~~~~X
				XXXXXHH.X~~~~~~X
				XXXXXHHHX~~~~~~X
				XXXXXVVVXXXXXXXX
				XXXXXXXXXXXXXXXX`, flood(1, 8, 2+head, 8, 2+head))
			m.run(beat)
			m.do(over("breach", 9, 2+head, 9, 2+head))
			m.settleSafely()
		}
	}
}

// pumpedDip is a mine whose only level lies beyond the pump's foot, where a spring would soon close the way.
func pumpedDip(t *testing.T, systems ...string) *mine {
	t.Helper()
	s := wetSetup(t, ".D.w.w.E"+strings.Repeat(".", 42)+" "+
		strings.Repeat("XXXXXXXP"+strings.Repeat("X", 42)+" ", 18)+
		"XXXXXXXPX"+strings.Repeat(".", 20)+strings.Repeat("%", 20)+"X "+
		"XXXXXXXP.."+strings.Repeat("X", 40)+" "+
		"XXXXXXXP"+strings.Repeat("X", 42)+" "+strings.Repeat("X", 50), systems...)
	s.Springs = []water.Spring{{At: world.Pt(7, 21), Rate: 90, Table: 10}}
	s.Stock = []world.Load{{Kind: base.Timber, Count: 3}}
	return found(t, s)
}

func TestMinersLeaveBeforeTheEngineHasBurntItsLastFuel(t *testing.T) {
	m := pumpedDip(t, "economy")
	m.do(over("mine", 29, 19, 48, 19))
	for m.Tick() < 6000 && !m.Map().IsDeep(world.Pt(7, 19)) {
		m.stepSafely()
	}
	equal(t, "the pump", m.Water().Status(m.Water().Pumps()[0]), water.WantsFuel)
	equal(t, "five tiles were dug", len(m.happened(world.Dug)) >= 5, true)
}

func TestAnEngineIsNotTakenDownWhileMinersDependOnIt(t *testing.T) {
	m := pumpedDip(t)
	m.do(duty(2, workmgr.MineDuty, 0), over("mine", 29, 19, 48, 19))
	m.until("he is at the face", func() bool { return m.Worker(1).At.X > 30 })
	m.do(over("dismantle", 7, 0, 7, 0))
	for m.Tick() < 6000 && !m.Map().IsDeep(world.Pt(7, 19)) {
		m.stepSafely()
	}
	equal(t, "the engine house", m.Map().At(world.Pt(7, 0)), world.Tile{})
}

func TestAnOrderThatRisingWaterLeavesNoTimeForIsFlooded(t *testing.T) {
	s := wetSetup(t, `
		.D.w....................................
		XXXXXHXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
		XXXXXHXX..............................#X
		XXXXXH...XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
		XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX`)
	s.Springs = []water.Spring{{At: world.Pt(7, 3), Rate: 10, Table: 2}}
	m := found(t, s)
	m.run(30)
	m.do(over("mine", 38, 2, 38, 2))
	m.run(2)
	equal(t, "closed ground", m.Work().Closing(), 0)
	equal(t, "he has a job", m.Worker(1).Job != nil, false)
	equal(t, "why", m.why(38, 2), workmgr.Flooded)
}

func TestAHoleThatATrickleWillFillIsNotDugBehindAMiner(t *testing.T) {
	s := wetSetup(t, ".D.w"+strings.Repeat(".", 96)+" "+
		"XXXXXH"+strings.Repeat("X", 94)+" "+
		"XXXXXH"+strings.Repeat(".", 72)+"w"+strings.Repeat("#", 20)+"X "+
		"XXXXXVXXX%"+strings.Repeat("X", 90)+" "+strings.Repeat("X", 100))
	s.Springs = []water.Spring{{At: world.Pt(11, 2), Rate: 5, Table: 2}}
	s.Pools = []water.Pool{{At: world.Pt(6, 2), Width: 12, Depth: 1}}
	m := found(t, s)
	m.do(over("mine", 79, 2, 98, 2), at(9, over("mine", 9, 3, 9, 3)))
	for m.Tick() < 3000 {
		m.stepSafely()
	}
	equal(t, "he has worked beyond it", len(m.happened(world.Dug)) > 0, true)
}

func TestAPumpIsLengthenedThoughTheTileUnderItsNextLengthIsDugAlready(t *testing.T) {
	m := wet(t, `
		.D.w..E...
		#####HP###
		#####HP###
		#####~####
		######.###
		##########
		XXXXXXXXXX`, give(10, base.Timber), over("pump", 6, 3, 6, 5))
	m.finishSafely()
}

// Nobody can get into the pit until the hole is made, and the next order is nearest from there.
func TestAPitThatAHoleOpensIsClosedWhileItFills(t *testing.T) {
	s := wetSetup(t, `
		.D...............w..
		XXXXXXXXXXXXXXXXXXHX
		X...XXXXXX....%...HX
		XVXXXXXXXXXXX#.XXXXX
		XXXXXXXXXXXXXXXXXXXX`)
	s.Springs = []water.Spring{{At: world.Pt(3, 2), Rate: 5, Table: 1}} // so that the next survey is some time off
	m := found(t, s)
	m.do(flood(40, 10, 2, 13, 2), over("mine", 14, 2, 14, 2))
	m.until("the hole is made", func() bool { return len(m.happened(world.Dug)) > 0 })
	m.do(over("mine", 13, 3, 13, 3))
	m.run(1)
	equal(t, "the pit is closed at once", m.Map().Marked(world.Pt(14, 3), world.Closing), true)
	m.settleSafely()
}

// The streams on the levels hold far more than the pump lifts in a few seconds, but come no faster than their springs.
func TestAShaftIsSunkUnderLongWetLevelsWhileThePumpKeepsUp(t *testing.T) {
	const length = 100
	rock := " " + strings.Repeat("X", length) + "XPX"
	level := " X" + strings.Repeat(".", length) + "PX"
	hard := " " + strings.Repeat("X", length) + "X&X"
	s := wetSetup(t, strings.Repeat(".", length-3)+"Dw...E"+strings.Repeat(rock+level, 4)+rock+strings.Repeat(hard, 2)+" "+strings.Repeat("X", length+3))
	for y := 2; y <= 8; y += 2 {
		s.Springs = append(s.Springs, water.Spring{At: world.Pt(50, y), Rate: 5, Table: 1})
	}
	m := found(t, s)
	m.run(6000)
	m.do(give(4, base.Timber), over("pump", length+1, 10, length+1, 11))
	for m.Tick() < 20_000 && len(m.Report().Orders) > 0 {
		for range 500 {
			m.stepSafely()
		}
	}
	equal(t, "orders left", len(m.Report().Orders), 0)
}

// The tile is a bridge. Once it is dug, the way home is through the pit under it, which the puddle will fill.
func TestNobodyLetsAPuddleIntoThePitThatIsToBeHisWayHome(t *testing.T) {
	for _, puddle := range []struct{ width, depth int }{{2, 42}, {2, 70}, {4, 30}, {6, 21}} {
		m := wet(t, `
			.D............
			XHXXXXXXXXXXXX
			XH..........XX
			XX......%.w.XX
			XXXXXXXX.XXXXX
			XXXXXXXXXXXXXX`)
		m.do(set('X', 2, 3, 7-puddle.width, 3), flood(puddle.depth, 8-puddle.width, 3, 7, 3), over("breach", 8, 3, 8, 3))
		m.finishSafely()
	}
}

func TestWaterIsNotLetOntoADoorThatAMinerMustClimbThrough(t *testing.T) {
	m := wet(t, `
		.D.......
		XHXXXXXXX
		XHX~~~XXX
		XHXXX%XXX
		XHXXX.GwX
		XH...GXXX
		XXXXXXXXX`, over("mine", 5, 3, 5, 3))
	m.settleSafely()
	equal(t, "why", m.why(5, 3), workmgr.WouldFlood)
}
