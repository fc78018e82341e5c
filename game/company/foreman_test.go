package company_test

import (
	"slices"
	"strings"
	"testing"

	"wheal/game"
	"wheal/game/command"
	"wheal/game/company"
	"wheal/workmgr"
	"wheal/world"
)

// wideYard has room for a village, and nothing to dig.
var wideYard = []string{
	strings.Repeat(".", 61),
	strings.Repeat(".", 30) + "D" + strings.Repeat(".", 30),
	strings.Repeat("X", 61),
}

func TestTheForemanDressesTinHiresAndHeadsOffAStrike(t *testing.T) {
	m := found(t, wideYard, 6, stocked("ore", 400), stocked("timber", 200), stocked("stone", 200), func(s *game.Setup) { s.Cash = 3000 })
	m.do(command.SetForeman{Mode: game.ForemanActs}, command.LimitSpending{Shillings: game.NoLimit}, command.Foretell{Event: "strike", Ticks: day / 2})
	for m.Tick() < 3*day/2 {
		m.Step()
		if m.Company().OnStrike() && m.told(company.EventBegun, "strike") > 0 {
			t.Fatal("the hands are on strike")
		}
	}
	built := func(id string) int { return m.Work().CountBuilt(must(m.Catalogue().Building(id))) }
	if built("buddle") == 0 || built("cottage") == 0 || m.Economy().Sold(item("whits")) == 0 || m.Economy().Sold(item("ore")) > 0 {
		t.Errorf("he has %d buddles and %d cottages, and has sold %d whits", built("buddle"), built("cottage"), m.Economy().Sold(item("whits")))
	}
	if n := m.Company().Census(); n.Hands < 12 || n.Maidens == 0 || m.Company().Pay() != company.Fair {
		t.Errorf("his crew is %+v, on %v pay", n, m.Company().Pay())
	}
}

func TestTheForemanPutsAMinerToHaulingOnceAndNeverABalMaiden(t *testing.T) {
	m := found(t, wideYard, 3, func(s *game.Setup) { s.Items = []world.Heap{{At: world.Pt(1, 1), Kind: item("ore"), Count: 500}} })
	m.do(command.SetForeman{Mode: game.ForemanActs}, command.LimitSpending{}, command.Recruit{Count: 1, Maidens: true})
	m.run(900)
	times := 0
	for _, receipt := range m.Foreman().Receipts {
		if receipt.Label == "put hands to hauling" {
			times++
		}
	}
	equal(t, "times that he gave the order", times, 1)
	equal(t, "the last miner's priority for it", m.Worker(3).Duties[workmgr.HaulDuty], workmgr.UsualPriority+1)
}

func TestABalMaidenWhoCameBeforeTheForemanIsHisToPutToTheWorkshops(t *testing.T) {
	rows := slices.Clone(yard)
	rows[1] = ".D........T.T......."
	m := found(t, rows, 3, stocked("ore", 500))
	m.do(command.Recruit{Count: 1, Maidens: true}, command.SetForeman{Mode: game.ForemanActs}, command.LimitSpending{})
	m.run(900)
	equal(t, "her duties", m.Worker(4).Duties, workmgr.DutyPriorities{workmgr.CraftDuty: workmgr.UsualPriority + 1})
}

func TestAScriptReadsTheCompanyAndGivesItsOrders(t *testing.T) {
	m := found(t, yard, 1, asScenario, func(s *game.Setup) {
		s.Script = &game.Script{Source: `
def start(state):
    order("engage", candidate = company().candidates[0].id)
    order("recruit", count = 2, maidens = True)
    order("event", what = "storm")
    say(str(company().year) + " " + company().event + " " + str(company().ship_in_port))
`}
	})
	m.run(2)
	report := m.Report()
	equal(t, "the script's error", report.Script.Error, "")
	equal(t, "what it said", report.Script.Messages[0].Text, "1790 storm False")
	equal(t, "maidens", report.Company.Maidens, 2)
	equal(t, "candidates", len(report.Company.Candidates), 2)
	equal(t, "has the last advance", slices.Contains(report.Company.Advances, "man engine"), true)
}
