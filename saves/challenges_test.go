package saves

import (
	"testing"

	"wheal/game"
	"wheal/world"
)

func TestTheTutorialIsListedFirstAndEachScenarioOpensOnAGoal(t *testing.T) {
	entries := Scenarios()
	if len(entries) != 4 || entries[0].Name != "Tutorial" {
		t.Fatalf("listed %v", entries)
	}
	for _, e := range entries {
		colony, err := e.Open()
		check(t, err)
		if e.About == "" || e.Name != colony.Name() || len(colony.Goals()) == 0 || colony.ScriptError() != "" {
			t.Errorf("%+v has goals %v %s", e, colony.Goals(), colony.ScriptError())
		}
	}
}

const rescue, timber, stope = "Three Men Below", "Four Sticks of Timber", "The Knockers' Stope"

func TestTheRescueIsLostByWaiting(t *testing.T) { play(t, rescue).ends(9000, game.Lost, "has stopped") }

func TestTheRescueIsLostThroughTheGranite(t *testing.T) {
	p := play(t, rescue)
	p.drag(game.Mine, 29, 26, 51, 26)
	p.ends(9000, game.Lost, "has stopped")
}

func TestTheRescueIsWonByDiggingAllTheClay(t *testing.T) {
	p := play(t, rescue)
	p.wait(600)
	for at := range world.Between(world.Pt(22, 19), world.Pt(51, 26)).Points() {
		if p.Map().At(at).Ground == world.Soil {
			p.click(game.Mine, at.X, at.Y)
		}
	}
	p.ends(9000, game.Won, "up to grass")
}

func TestTheRescueIsWonAlongTheClay(t *testing.T) {
	p := play(t, rescue)
	for _, stretch := range [][4]int{{22, 20, 35, 20}, {35, 20, 40, 21}, {40, 21, 44, 22}, {44, 22, 47, 23}, {47, 23, 51, 26}} {
		p.do(p.Staircase(world.Pt(stretch[0], stretch[1]), world.Pt(stretch[2], stretch[3]), 5)...)
	}
	p.ends(9000, game.Won, "up to grass")
	check(t, game.Replay(p.Record(), nil))
}

func TestTheTimberIsTooLittleForAPlainShaft(t *testing.T) {
	p := play(t, timber)
	p.ends(4000, game.Playing, "")
	p.drag(game.Ladder, 50, 10, 50, 32)
	p.drag(game.Mine, 51, 32, 58, 33)
	p.drag(game.Dismantle, 14, 5, 14, 13)
	p.ends(12_000, game.Playing, "")
}

func TestTheTimberIsEnoughWithStairsAndOldLadders(t *testing.T) {
	p := play(t, timber)
	p.do(p.Staircase(world.Pt(39, 10), world.Pt(50, 21), 5)...)
	p.drag(game.Ladder, 50, 22, 50, 32)
	p.drag(game.Dismantle, 14, 5, 14, 13)
	p.drag(game.Mine, 51, 32, 58, 33)
	p.hears("a place to stand")
	p.click(game.Access, 50, 22)
	p.ends(15_000, game.Won, "in store")
}

func TestTheStopeFallsIfLeft(t *testing.T) { play(t, stope).ends(2000, game.Lost, "roof is down") }

func (p player) workTheStope(props ...int) {
	for _, x := range props {
		p.click(game.Prop, x, 25)
	}
	p.drag(game.Mine, 40, 24, 57, 26)
}

func TestTheStopeFallsIfOnlyTheOldRoofIsPropped(t *testing.T) {
	p := play(t, stope)
	for x := 29; x < 58; x += 9 {
		p.click(game.Lamp, x, 26)
	}
	p.workTheStope(35)
	p.ends(20_000, game.Lost, "roof is down")
}

func TestTheStopeIsLostInTheDark(t *testing.T) {
	p := play(t, stope)
	p.workTheStope(35, 43, 51)
	p.ends(20_000, game.Lost, "")
}

func TestTheStopeIsWonWithPropsAndLamps(t *testing.T) {
	p := play(t, stope)
	for x := 29; x < 58; x += 9 {
		p.click(game.Lamp, x, 26)
	}
	p.workTheStope(35, 43, 51)
	p.ends(20_000, game.Won, "roof is sound")
}
