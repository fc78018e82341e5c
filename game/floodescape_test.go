package game_test

import (
	"fmt"
	"strings"
	"testing"

	"wheal/game/command"
	"wheal/world"
	"wheal/world/water"
)

// The pool is the nearest ground that stays open, but the way to it leads under the hole.
func TestAMinerWhoHasLetWaterGoDoesNotRunThroughItsFall(t *testing.T) {
	for percent := 25; percent <= 45; percent += 5 {
		t.Run(fmt.Sprint(percent, "% full"), func(t *testing.T) {
			m := wet(t, `
				.D.....................
				XXHXXXXXXXXXXXXXXXXXXHX
				XXHXXXXXXXXXXXXXXXXX.HX
				XXHXXXXXXXXXX%.......XX
				XXHXXXXXXXX...XXXXXXXXX
				XXH.......w.XXXXXXXXXXX
				XXVXXXXXXXXXXXXXXXXXXXX
				XXXXXXXXXXXXXXXXXXXXXXX`, flood(percent, 14, 3, 20, 3), over("mine", 13, 3, 13, 3))
			m.finishSafely()
		})
	}
}

// A spring is filling the dip in the lower way. Digging the floor of the upper way would leave the far miner only the dip.
func TestTheDryWayHomeIsKeptWhileWaterClosesTheOther(t *testing.T) {
	rock, level := strings.Repeat("X", 40), strings.Repeat(".", 38)
	for rate := 10; rate <= 40; rate += 10 {
		t.Run(fmt.Sprint("a spring of ", rate), func(t *testing.T) {
			s := wetSetup(t, `
				.D.XXXXXXXXXXXX`+rock+`
				XXHXXXXXXXXXXXX`+rock+`
				XXH...w......HX`+rock+`
				XXHXXXX%XXXXXHX`+rock+`
				XXHXXXX.XXXXXHX`+rock+`
				XXHXXXXXXXXXXHX`+rock+`
				XXH....XX....H.`+level+`w&
				XXXXXX....XXXXX`+rock+`
				XXXXXXXXXXXXXXX`+rock)
			s.Springs = []water.Spring{{At: world.Pt(7, 7), Rate: rate, Table: 7}}
			m := found(t, s)
			m.do(over("mine", 54, 6, 54, 6), over("mine", 7, 3, 7, 3))
			m.finishSafely()
		})
	}
}

// The dip is farther from the spring than the pump is, but puddles lead some of the stream there between strokes.
func TestMinersLeaveBeforeATrickleFillsTheirWayHome(t *testing.T) {
	filled := 0
	for rate := 1; rate <= 8; rate++ {
		t.Run(fmt.Sprint("a spring of ", rate), func(t *testing.T) {
			rock, level := strings.Repeat("X", 21), strings.Repeat(".", 19)
			s := wetSetup(t, `
				.D.E..................`+rock+`
				XXXPXXXXXXXXXXXXXXXXXX`+rock+`
				XXXP.............XX...`+level+`w&
				XXXXXXXXXXXXXXXX....XX`+rock+`
				XXXXXXXXXXXXXXXXXXXXXX`+rock)
			s.Springs = []water.Spring{{At: world.Pt(8, 2), Rate: rate, Table: 1}}
			m := found(t, s)
			m.do(flood(1, 4, 2, 15, 2), flood(70, 16, 3, 19, 3), over("mine", 42, 2, 42, 2))
			for range 5000 {
				m.stepSafely()
			}
			if m.Map().IsDeep(world.Pt(16, 3)) {
				filled++
			}
		})
	}
	equal(t, "some of the springs fill the dip", filled > 0, true)
}

func TestWaterThatClosesAMinersGroundEndsHisPause(t *testing.T) {
	s := wetSetup(t, `
		.D.w......
		XXHXXXXXXX
		XXH.....wX
		XXXXXXXXXX`)
	s.Springs = []water.Spring{{At: world.Pt(5, 2), Rate: 20, Table: 2}}
	m := found(t, s)
	m.do(command.PauseWorker{Worker: 1}, command.PauseWorker{Worker: 2})
	for range 1500 {
		m.stepSafely()
	}
	equal(t, "the level", m.Water().Band(world.Pt(8, 2)), water.Deep)
	equal(t, "the miner at grass is paused", m.Worker(1).Paused(), true)
	equal(t, "the miner below is paused", m.Worker(2).Paused(), false)
}

// The pump takes all of the stream, so the nearly full dip beyond it is no danger.
func TestWorkGoesOnBeyondAPumpThatCatchesAStream(t *testing.T) {
	s := wetSetup(t, `
		.D.w.......E..............
		XXXXXXXXXXXPXXXXXXXXXXXXXX
		X..........P......XX....#X
		XXXXXXXXXXXXXXXXX....XXXXX
		XXXXXXXXXXXXXXXXXXXXXXXXXX`)
	s.Springs = []water.Spring{{At: world.Pt(2, 2), Rate: 8, Table: 1}}
	m := found(t, s)
	m.do(flood(70, 17, 3, 20, 3), over("mine", 24, 2, 24, 2))
	for range 1500 {
		m.stepSafely()
	}
	equal(t, "tiles dug", len(m.happened(world.Dug)), 1)
}

// The water is let go when the sump is one tile wide. Before it arrives, another miner widens the sump and steps in.
// The wheel will lift it all in the end, so no forecast shows the danger.
func TestGroundThatIsDugWhileWaterIsOnItsWayIsClosedToo(t *testing.T) {
	for delay := 0; delay <= 60; delay += 10 {
		t.Run(fmt.Sprint("ordered ", delay, " ticks later"), func(t *testing.T) {
			m := wet(t, ".D........O....."+strings.Repeat(" XXXXXXXXXXPHXXXX", 29)+`
				X~~~%.w...PHXXXX
				XXXXXXXXXXPHXXXX
				XXXXXXXXXXPHwXXX
				XXXXXXXXXXP%XXXX
				XXXXXXXXXX#XXXXX
				XXXXXXXXXXXXXXXX`, over("mine", 4, 30, 4, 30))
			m.until("the water is let go", func() bool { return len(m.happened(world.Dug)) > 0 })
			m.run(delay)
			m.do(over("mine", 11, 33, 11, 33), over("mine", 10, 34, 10, 34))
			m.finishSafely()
		})
	}
}

// The pocket is small, but it stands deep for a moment on the ledge that he must cross. Its front moves in beats, so every tick of one is tried.
func TestAMinerLetsWaterGoOnlyIfHeCanGetOffTheLastTileThatItCovers(t *testing.T) {
	dug := 0
	for delay := range 20 {
		t.Run(fmt.Sprint("ordered ", delay, " ticks later"), func(t *testing.T) {
			s := wetSetup(t, `
				.D.......
				XXHXXXXXX
				XXHXX...X
				XXHXX.X~X
				XXHX..w%X
				XXHX..XXX
				XXH..XXXX
				XXVXXXXXX
				XXXXXXXXX`)
			s.Springs = []water.Spring{{At: world.Pt(7, 2), Rate: 2, Table: 1}}
			m := found(t, s)
			m.run(200 + delay)
			m.do(over("mine", 7, 4, 7, 4))
			for range 400 {
				m.stepSafely()
			}
			dug += len(m.happened(world.Dug))
		})
	}
	equal(t, "he lets it go when he has time", dug > 0, true)
}

// The floor is dry, but the water that is rising in the shaft would fill the hole before the far miner could get back.
func TestAFloorBesideRisingWaterIsNotDugWhileAMinerIsBeyondIt(t *testing.T) {
	rock, level := strings.Repeat("X", 62), strings.Repeat(".", 60)
	for rate := 20; rate <= 40; rate += 10 {
		t.Run(fmt.Sprint("a spring of ", rate), func(t *testing.T) {
			s := wetSetup(t, `
				.D.XX`+rock+`
				XXHXX`+rock+`
				V.Hw.`+level+`w&
				XXH%X`+rock+`
				XXHXX`+rock+`
				XXHXX`+rock+`
				XXXXX`+rock)
			s.Springs = []water.Spring{{At: world.Pt(2, 5), Rate: rate, Table: 2}}
			m := found(t, s)
			m.do(over("mine", 66, 2, 66, 2), over("mine", 3, 3, 3, 3))
			for range 1500 {
				m.stepSafely()
			}
		})
	}
}

// The sump is wide enough when the water is let go. It is walled in while the water is still creeping along the level.
func TestWaterThatWasLetGoIsFollowedUntilItHasRunItsCourse(t *testing.T) {
	for percent := 50; percent <= 100; percent += 10 {
		t.Run(fmt.Sprint(percent, "% full"), func(t *testing.T) {
			m := wet(t, ".D...............O........"+strings.Repeat(" XXXXXXXXXXXXXXXXXPHXXXXXXX", 28)+`
				X......%w........PHXXXXXXX
				XXXXXXXXXXXXXXXXXPHXXXXXXX
				XXXXXXXXXXXXXXXXXPHXXXXXXX
				XXXXXXXXXXXXXXXXXPw......X
				XXXXXXXXXXXXXXXXXX&XXXXXXX
				XXXXXXXXXXXXXXXXXXXXXXXXXX`, flood(percent, 1, 29, 6, 29), over("mine", 7, 29, 7, 29), over("mine", 18, 33, 18, 33))
			m.until("the water is let go", func() bool { return len(m.happened(world.Dug)) > 0 })
			m.run(150)
			m.do(set('X', 19, 32, 24, 32))
			for range 600 {
				m.stepSafely()
			}
		})
	}
}
