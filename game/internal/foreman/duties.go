package foreman

import (
	"fmt"
	"slices"

	"wheal/workmgr"
)

const (
	favoured     = workmgr.UsualPriority + 1
	heapedAtShop = 24 // ore and sand in store, for each workshop
	heapedLoose  = 12 // ore lying about, for each miner
)

// listDuties has a share of the crew favour a duty while its work is heaped up, and puts them back
// to mining when most of it has gone.
func (s *survey) listDuties() {
	stored, loose := 0, 0
	for _, kind := range goodsForSale(s.catalogue) {
		stored += valueIf(!s.isFinished(kind), s.stored(kind))
	}
	for _, ore := range s.catalogue.Ores() {
		loose += s.work.LooseInReach(ore)
	}
	shops := len(s.work.Workshops())
	var relieved []Order
	for _, team := range []struct {
		name, waiting            string
		duty                     workmgr.Duty
		assignable, heap, enough int
	}{
		{"the workshops", "wait at the workshops", workmgr.CraftDuty, min(shops/2, s.crew/4), stored, heapedAtShop * shops},
		{"hauling", "lie where they were dug", workmgr.HaulDuty, s.crew / 4, loose, heapedLoose * s.crew},
	} {
		members := s.assignable(team.duty, func(d workmgr.DutyPriorities) bool { return d[team.duty] == favoured })
		spare := s.assignable(team.duty, func(d workmgr.DutyPriorities) bool { return !slices.Contains(d[:], favoured) })
		if more := min(team.assignable-len(members), len(spare)); more > 0 && team.heap > team.enough/2 {
			s.offer(decision{
				tool: rebalancing, object: team.name, site: s.depot, orders: setDuty(latest(spare, more), team.duty, favoured),
				need: valueIf(team.heap > team.enough, needDuties), why: fmt.Sprintf("%d loads of ore %s.", team.heap, team.waiting),
			})
		} else if team.heap <= team.enough/4 {
			relieved = append(relieved, setDuty(members, team.duty, workmgr.UsualPriority)...)
		}
	}
	if len(relieved) > 0 {
		s.offer(decision{tool: rebalancing, object: "mining again", site: s.depot, orders: relieved, need: needDuties, why: "The heaps of ore have been cleared."})
	}
}

// assignable returns the workers who can do a duty, and whose duties pass a test and are his to set.
func (s *survey) assignable(duty workmgr.Duty, test func(workmgr.DutyPriorities) bool) (ids []int) {
	for _, w := range s.colony.Workers() {
		if w.Talent.Allows(duty) && !s.playerSetsDuties(w.ID) && test(w.Duties) {
			ids = append(ids, w.ID)
		}
	}
	return ids
}

func setDuty(workers []int, duty workmgr.Duty, priority int) (orders []Order) {
	for _, id := range workers {
		orders = append(orders, Order{Do: doDuty, Worker: id, Work: duty, Priority: priority})
	}
	return orders
}
