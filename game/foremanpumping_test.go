package game_test

import (
	"slices"
	"strings"
	"testing"

	"wheal/game"
	"wheal/world"
	"wheal/world/content/base"
	"wheal/world/water"
)

func TestHeGivesHisPumpAnEngineWhateverThePlayerHasBuiltOverIt(t *testing.T) {
	// The shaft is in column 4, and the pump in column 5.
	for name, yard := range map[string]string{
		"nothing":                  "wD.w........",
		"a ladder":                 "wD.w.H......",
		"a bunk":                   "wD.w.b......",
		"bunks over and beside it": "wD.w.bb.....",
	} {
		t.Run(name, func(t *testing.T) {
			s := wetSetup(t, "............ "+yard+strings.Repeat(" XXX#HP######", 8)+" XXXXXXXXXXXX")
			s.Springs = []water.Spring{{At: world.Pt(4, 9), Rate: 2, Table: 8}}
			m := found(t, s)
			built := m.Map().Rows()[1][5]
			m.do(give(100, base.Timber), give(100, base.Stone), foreman(game.ForemanActs))
			drainsTheShaft := func(pump water.Pump) bool { return pump.Engine && pump.Foot().Y == 9 }
			m.until("an engine drains the shaft", func() bool { return slices.ContainsFunc(m.Water().Pumps(), drainsTheShaft) })
			m.until("water is lifted", func() bool { return m.Water().Books().Drained > 0 })
			if built != '.' {
				equal(t, "what the player built", m.Map().Rows()[1][5], built)
			}
		})
	}
}
