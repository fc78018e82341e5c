package saves

import (
	"strings"
	"testing"

	"wheal/game"
	"wheal/world"
)

// readingTicks is how long a newcomer takes over each step.
const readingTicks = 30 * world.TicksPerSecond

// goal waits for the open goal to begin with some words, and returns its place.
func (p player) goal(words string) (place world.Rect) {
	p.t.Helper()
	for limit := p.Tick() + 9000; p.Tick() < limit && p.playing(); p.Step() {
		goals := p.Goals()
		if last := goals[len(goals)-1]; strings.HasPrefix(last.Text, words) {
			if last.At != nil {
				place = *last.At
			}
			return place
		}
	}
	p.t.Fatalf("no goal %q by tick %d: %v %s\n%v\n%s", words, p.Tick(), p.Goals(), p.ScriptError(), p.Report().Orders, strings.Join(p.Map().Rows(), "\n"))
	return place
}

// follow does as a goal says, where it says.
func (p player) follow(words string, verb game.Verb) {
	p.t.Helper()
	at := p.goal(words)
	p.wait(readingTicks)
	p.drag(verb, at.Min.X, at.Min.Y, at.Max.X, at.Max.Y)
}

func (p player) sellTin() {
	p.t.Helper()
	p.goal("Sell the tin")
	p.wait(readingTicks)
	p.do(game.Command{Do: game.Sell, Kind: world.Tin, Count: 1})
	p.ends(p.Tick()+30, game.Won, "first tin is sold")
}

func TestTheTutorialLeadsToASaleInAboutFiveMinutes(t *testing.T) {
	p := play(t, "Tutorial")
	p.follow("Sink a shaft", game.Ladder)
	p.follow("Drive a level", game.Mine)
	p.follow("Fell a tree", game.Fell)
	p.follow("Place the stamps", game.Stamps)
	p.follow("Dig 8 ore", game.Mine)
	p.follow("Place the smelter", game.Smelter)
	p.sellTin()
	if p.Tick() > 10_000 || len(p.Messages()) > len(p.Goals()) {
		t.Errorf("it took %d ticks, and said %v", p.Tick(), p.Messages())
	}
	check(t, game.Replay(p.Record(), nil))
}

func TestTheTutorialFollowsAPlayerWhoGoesHisOwnWay(t *testing.T) {
	p := play(t, "Tutorial")
	p.click(game.Smelter, 41, 13)
	p.click(game.Stamps, 43, 13)
	p.hears("ran short")
	p.drag(game.Ladder, 59, 10, 59, 19)
	p.follow("Drive a level", game.Mine)
	p.follow("Dig 8 ore", game.Mine)
	p.sellTin()
}

func TestTheTutorialMendsMistakes(t *testing.T) {
	p := play(t, "Tutorial")
	p.drag(game.Mine, 47, 19, 48, 20)
	p.hears("Drag Access")
	p.drag(game.Access, 47, 19, 48, 20)
	p.do(game.Command{Do: game.Keep, Kind: world.Tin})
	p.follow("Fell a tree", game.Fell)
	p.follow("Place the stamps", game.Stamps)
	p.goal("Dig 8 ore")
	p.wait(1800)
	p.do(game.Command{Do: game.Sell, Kind: world.Ore, Count: 4})
	p.hears("a poor one")
	p.follow("Dig 8 ore", game.Mine)
	p.follow("Place the smelter", game.Smelter)
	p.sellTin()
}
