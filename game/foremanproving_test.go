package game_test

import (
	"slices"
	"strings"
	"testing"

	"wheal/game"
	"wheal/game/command"
	"wheal/world"
)

func TestTheForemanSinksOnWhenHisLowestLevelIsHeldUp(t *testing.T) {
	m := onASett(t, command.SetTrial{Without: []string{"prospecting"}})
	hasChosen := func(label string, since int) bool {
		return slices.ContainsFunc(m.Foreman().Receipts, func(r game.Receipt) bool { return r.Tick >= since && strings.HasPrefix(r.Label, label) })
	}
	m.until("he drives a level", func() bool { return hasChosen("drive the west level", 0) })
	heldSince, depot := m.Tick(), m.Map().Depot()
	m.do(over("keep out", 0, depot.Y+3, depot.X, m.Map().Height()-1))
	for !hasChosen("sink", heldSince) && m.Tick() < heldSince+2*world.TicksPerDay {
		m.run(300)
	}
	equal(t, "he has sunk on", hasChosen("sink", heldSince), true)
}

func TestAPoorForemanBoresOnlyAsFarAsHeMustKnowToSink(t *testing.T) {
	sky, rock := strings.Repeat(".", 20), strings.Repeat("&", 20)
	s := setupOf(t, sky+"Dw.."+sky+strings.Repeat(" "+rock+"&&&H"+rock, 8)+strings.Repeat(" "+rock+"&&&&"+rock, 12))
	s.Systems, s.Sett, s.Cash = []string{"economy", "prospecting"}, "cliff", 150
	m := found(t, s)
	m.do(foreman(game.ForemanActs), spending(game.NoLimit), order("policy", keys{"never": []string{"buy", "hire", "build"}}))
	m.until("he bores", func() bool { return len(m.Evidence().Boreholes()) > 0 })
	equal(t, "its length", m.Evidence().Boreholes()[0].Length(), 12)
}
