package npc

import (
	"wheal/bt"
	"wheal/workmgr"
)

var bed = workmgr.Want{Amenity: workmgr.Bed}

// What a tick of sleep gives back, on the ground. A bunk doubles it.
const (
	sleepRest   = 6
	sleepHealth = 3
)

// bedTree sends a worker to a bunk or, where none is free, to a dry floor, until he is rested and mended.
func bedTree(r *registry) bt.Node {
	r.Action("sleep", sleep)
	return bt.Sequence("go to bed",
		bt.Succeed("find a place", bt.ResumingSelector("bunk or floor",
			bt.Sequence("in a bunk", r.claim("a bunk", bed), walkToClaim("the bunk")),
			goTo(bedSpot),
		)),
		bt.Do("sleep"),
	)
}

func sleep(w *Worker, elapsed int) bt.Status {
	l := &w.life
	if w.holds(bed) && w.At == w.Claim.At {
		elapsed *= 2
	}
	if l.Rest = min(l.Rest+sleepRest*elapsed, fullRest); l.Food > 0 {
		l.Health = min(l.Health+sleepHealth*elapsed, fullHealth)
	}
	if l.Tired && l.Rest < fullRest || l.Hurt && l.Health < mendedAt {
		return bt.Running
	}
	l.Tired, l.Hurt = false, false
	return bt.Succeeded
}
