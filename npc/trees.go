package npc

import (
	"wheal/bt"
	"wheal/workmgr"
)

const workBranch = "work"

// rootTree is a worker's whole mind. Earlier branches pre-empt later ones.
func rootTree() bt.Node {
	return bt.Selector("worker",
		bt.Guard("no footing", "is falling", bt.Do("fall")),
		bt.Guard("give way", "is in the way", bt.Sequence("step aside",
			bt.Succeed("try", bt.Do("walk aside")),
			bt.Do("stop giving way"),
		)),
		bt.Chosen(workBranch, "job in hand", jobTrees()...),
		bt.Do("wait for work"),
	)
}

// jobTrees returns a tree for each kind of job, under that job's name.
func jobTrees() []bt.Node {
	walk := func(where string) bt.Node { return bt.Do("walk to the job").Named("walk to " + where) }
	fetch := bt.RepeatWhile("fetch", "has goods to pick up",
		bt.Sequence("next heap", walk("the goods"), bt.Do("handle goods").Named("pick up")))
	carryTo := func(where string) bt.Node {
		return bt.Guard("carry", "is carrying",
			bt.Forever("each place", bt.Sequence("next place", walk(where), bt.Do("handle goods").Named("put down"))))
	}
	workAt := func(where, verb string) bt.Node {
		return bt.At("at "+where, "is at the stance", walk(where), bt.Do("work").Named(verb))
	}
	return []bt.Node{
		bt.Sequence(workmgr.Mining.String(), fetch, workAt("the face", "dig")),
		bt.Sequence(workmgr.Dismantling.String(), fetch, workAt("the structure", "hammer")),
		bt.Guard(workmgr.Building.String(), "site is supplied", workAt("the site", "hammer")),
		bt.Sequence(workmgr.Delivering.String(), fetch, carryTo("the site")),
		bt.Sequence(workmgr.Hauling.String(), fetch, carryTo("the store")),
	}
}
