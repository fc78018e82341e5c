package bt_test

import (
	"testing"

	"wheal/bt"
)

func TestSequenceFallsThroughInstantSteps(t *testing.T) {
	p := newPuppet(t, bt.Sequence("s", bt.Check("there"), bt.Do("yes"), bt.Do("dig"), bt.Do("yes")), "there")
	p.run(t, 1, bt.Running, "yes, start dig")
	p.facts["there"] = false // a step that has succeeded is not checked again
	p.run(t, 3, bt.Succeeded, "finish dig, yes")
	p.run(t, 1, bt.Failed, "")
}

func TestNoTickIsCountedTwice(t *testing.T) {
	p := newPuppet(t, bt.Sequence("s", bt.Do("walk"), bt.Wait("w", 4), bt.Do("dig")))
	p.run(t, 10, bt.Running, "start walk, finish walk, start dig")
	p.run(t, 1, bt.Succeeded, "finish dig")
}

func TestSelectorFailsWhenAllChildrenDo(t *testing.T) {
	newPuppet(t, bt.Selector("s", bt.Do("no"), bt.Check("rain"))).run(t, 1, bt.Failed, "")
}

func TestResumingSelectorStaysWithItsChild(t *testing.T) {
	p := newPuppet(t, bt.ResumingSelector("s", bt.Check("rain"), bt.Do("dig"), bt.Do("yes")))
	p.run(t, 1, bt.Running, "start dig")
	p.facts["rain"] = true
	p.run(t, 1, bt.Running, "")
	p.facts["dig fails"] = true
	p.run(t, 1, bt.Succeeded, "fail dig, yes")
}

func TestParallel(t *testing.T) {
	p := newPuppet(t, bt.Parallel("p", bt.Do("yes"), bt.Do("dig"), bt.Do("eat")))
	p.run(t, 1, bt.Running, "yes, start dig, start eat")
	equal(t, "path", p.path(), "p/dig")
	equal(t, "doing eat", p.mind.Doing("eat"), true)
	p.run(t, 3, bt.Succeeded, "finish dig, finish eat")
	p.facts["eat fails"] = true
	p.run(t, 1, bt.Failed, "yes, start dig, start eat, fail eat, abort dig")
}

func TestInvertAndSucceed(t *testing.T) {
	newPuppet(t, bt.Invert("i", bt.Do("no"))).run(t, 1, bt.Succeeded, "")
	newPuppet(t, bt.Invert("i", bt.Do("yes"))).run(t, 1, bt.Failed, "yes")
	newPuppet(t, bt.Invert("i", bt.Do("dig"))).run(t, 1, bt.Running, "start dig")
	newPuppet(t, bt.Succeed("s", bt.Do("no"))).run(t, 1, bt.Succeeded, "")
	newPuppet(t, bt.Succeed("s", bt.Do("yes"))).run(t, 1, bt.Succeeded, "yes")
}

func TestRepeat(t *testing.T) {
	p := newPuppet(t, bt.Repeat("r", 2, bt.Do("dig")))
	for range 2 {
		p.run(t, 7, bt.Succeeded, "start dig, finish dig, start dig, finish dig")
	}
	newPuppet(t, bt.Repeat("r", 2, bt.Do("no"))).run(t, 1, bt.Failed, "")
}

func TestRepeatWhileFinishesItsRound(t *testing.T) {
	p := newPuppet(t, bt.RepeatWhile("r", "hungry", bt.Do("eat")))
	p.run(t, 1, bt.Succeeded, "")
	p.facts["hungry"] = true
	p.run(t, 4, bt.Running, "start eat, finish eat, start eat")
	p.facts["hungry"] = false
	p.run(t, 3, bt.Succeeded, "finish eat")
}

func TestLoopsCannotSpin(t *testing.T) {
	newPuppet(t, bt.Forever("f", bt.Do("yes"))).run(t, 2, bt.Running, "yes, yes")
	newPuppet(t, bt.RepeatWhile("r", "rain", bt.Do("yes")), "rain").run(t, 2, bt.Running, "yes, yes")
}

func TestCooldown(t *testing.T) {
	p := newPuppet(t, bt.Cooldown("c", 5, bt.Do("dig")))
	p.run(t, 4, bt.Succeeded, "start dig, finish dig")
	p.run(t, 4, bt.Failed, "")
	p.facts["dig fails"] = true
	p.run(t, 5, bt.Failed, "start dig, fail dig")
	p.run(t, 1, bt.Failed, "start dig, fail dig")
}

func TestDeadline(t *testing.T) {
	p := newPuppet(t, bt.Deadline("d", 2, bt.Do("dig")))
	p.run(t, 2, bt.Running, "start dig")
	p.run(t, 1, bt.Failed, "abort dig")
	newPuppet(t, bt.Deadline("d", 3, bt.Do("dig"))).run(t, 4, bt.Succeeded, "start dig, finish dig")
}

func TestEachUseOfASubtreeHasItsOwnProgress(t *testing.T) {
	r := newRegistry()
	r.Define(bt.Sequence("trip", bt.Do("walk")))
	p := puppetOf(t, r, bt.Selector("s", bt.Guard("g", "rain", bt.Subtree("trip").Named("dash")), bt.Subtree("trip")), nil)
	p.run(t, 3, bt.Running, "start walk")
	p.facts["rain"] = true
	p.run(t, 3, bt.Running, "suspend walk, start walk")
	equal(t, "path", p.path(), "s/g/dash/walk")
}

func TestAnActionWithNoProperAnswerFails(t *testing.T) {
	r := newRegistry()
	r.Action("shrug", func(*puppet, int) bt.Status { return bt.Suspended })
	puppetOf(t, r, bt.Do("shrug"), nil).run(t, 1, bt.Failed, "")
}
