package bt_test

import (
	"testing"

	"wheal/bt"
)

// digger returns a worker who has done one of the three ticks of digging.
func digger(t *testing.T) *puppet {
	p := newPuppet(t, worker(), "alive")
	p.job = "mine"
	p.run(t, 5, bt.Running, "start walk, finish walk, start dig")
	return p
}

func TestPreemptionSuspendsAndResumes(t *testing.T) {
	p := digger(t)
	p.facts["hungry"] = true
	p.run(t, 2, bt.Running, "suspend dig, start eat")
	p.facts["rain"] = true
	p.run(t, 2, bt.Running, "suspend eat, start hide")
	equal(t, "suspended for", p.mind.SuspendedFor("work"), 3)
	equal(t, "dig", p.statusOf("dig"), bt.Suspended)
	equal(t, "doing dig", p.mind.Doing("dig"), false)

	p.facts["rain"] = false
	p.run(t, 3, bt.Succeeded, "abort hide, resume eat, finish eat")
	p.facts["hungry"] = false
	p.run(t, 2, bt.Running, "resume dig")
	equal(t, "suspended for", p.mind.SuspendedFor("work"), 0)
	p.run(t, 1, bt.Succeeded, "finish dig, job succeeded")
	equal(t, "ticks dug", p.worked["dig"], 3)
}

func TestTimersStandStillWhileSuspended(t *testing.T) {
	p := newPuppet(t, bt.Selector("s", bt.Check("rain"), bt.Deadline("d", 6, bt.Wait("w", 5))))
	p.run(t, 3, bt.Running, "")
	p.facts["rain"] = true
	p.run(t, 50, bt.Succeeded, "")
	p.facts["rain"] = false
	p.run(t, 3, bt.Running, "")
	p.run(t, 1, bt.Succeeded, "")
}

func TestANeedThatFailsOnEveryTickDoesNotStarveWork(t *testing.T) {
	p := newPuppet(t, bt.Selector("s", bt.Do("no"), bt.Do("dig")))
	p.run(t, 4, bt.Succeeded, "start dig, finish dig")

	p = newPuppet(t, bt.Selector("s", bt.Do("eat"), bt.Wait("w", 1)), "eat fails")
	p.run(t, 2, bt.Succeeded, "start eat, fail eat, start eat, fail eat")
}

func TestAFalseGuardAbortsEvenWhatIsSuspended(t *testing.T) {
	p := digger(t)
	p.facts["hungry"] = true
	p.run(t, 4, bt.Succeeded, "suspend dig, start eat, finish eat")
	p.facts["alive"] = false
	p.run(t, 2, bt.Failed, "abort dig, job aborted")
}

func TestASequenceThatMovesOnAbortsWhatItLeaves(t *testing.T) {
	p := newPuppet(t, bt.Sequence("s", bt.Selector("get there", bt.Check("there"), bt.Do("walk")), bt.Do("dig")))
	p.run(t, 1, bt.Running, "start walk")
	p.facts["there"] = true
	p.run(t, 1, bt.Running, "suspend walk, abort walk, start dig")
}

func TestAtReturnsToItsPlace(t *testing.T) {
	p := newPuppet(t, bt.At("a", "there", bt.Do("walk"), bt.Do("dig")), "there")
	p.run(t, 3, bt.Running, "start dig")
	p.facts["there"] = false
	p.run(t, 1, bt.Running, "suspend dig, start walk")
	p.facts["there"] = true // the walk still runs to its end
	p.run(t, 3, bt.Running, "finish walk, resume dig")
	p.run(t, 1, bt.Succeeded, "finish dig")
}

func TestAtFailsIfItCannotGetThere(t *testing.T) {
	p := newPuppet(t, bt.At("a", "there", bt.Do("walk"), bt.Do("dig")), "there")
	p.run(t, 1, bt.Running, "start dig")
	p.facts["there"] = false
	p.run(t, 4, bt.Failed, "suspend dig, start walk, finish walk, abort dig")
	p.facts["walk fails"] = true
	p.run(t, 1, bt.Failed, "start walk, fail walk")
}

func TestChosenReportsFailureAndStartsAfresh(t *testing.T) {
	p := digger(t)
	p.facts["dig fails"] = true
	p.run(t, 1, bt.Failed, "fail dig, job failed")
	p.job = "no such job"
	p.run(t, 1, bt.Failed, "")
	p.job = "rest"
	p.run(t, 6, bt.Succeeded, "job succeeded, job succeeded") // the first job's cooldown is forgotten
}

func TestAbortingASuspendedJobLeavesTheRest(t *testing.T) {
	p := digger(t)
	p.facts["hungry"] = true
	p.run(t, 2, bt.Running, "suspend dig, start eat")
	p.mind.Abort(p, "work")
	p.mind.Abort(p, "no such node")
	p.run(t, 0, bt.Running, "abort dig, job aborted")
	p.run(t, 2, bt.Succeeded, "finish eat")
	p.facts["hungry"] = false
	p.run(t, 1, bt.Running, "start walk")
}

func TestAbortFromInsideATurn(t *testing.T) {
	p := newPuppet(t, bt.Sequence("s", bt.Do("meddle"), bt.Do("dig")))
	p.during = func() { p.mind.Abort(p, "s") }
	p.run(t, 1, bt.Running, "start dig, abort dig")
	equal(t, "status", p.mind.Status(), bt.Idle)

	p.during = func() { p.mind.Abort(p, "dig") } // asked before dig starts, so it must not harm that run
	p.run(t, 4, bt.Succeeded, "start dig, finish dig")
}

func TestAnActionMaySpoilItsOwnConditionsAsItFinishes(t *testing.T) {
	root := bt.Selector("s", bt.Check("rain"), bt.Guard("g", "hungry", bt.At("a", "there", bt.Do("walk"), bt.Do("eat"))))
	p := newPuppet(t, root, "hungry", "there")
	p.during = func() {
		p.facts = map[string]bool{"rain": true}
		p.mind.Abort(p, "g")
	}
	p.run(t, 4, bt.Succeeded, "start eat, finish eat")
}
