package workmgr

import (
	"cmp"
	"slices"

	"wheal/workmgr/internal/assign"
	"wheal/world"
)

// A pairing is a worker and the jobs considered for him.
type pairing struct {
	worker *Worker
	offers []offer
}

// matchTogether gives the free workers the jobs that make the highest tiers and the least walking
// for them all, counting those who are about to be free, whose jobs are only set aside.
func (r *round) matchTogether(free []*Worker) {
	var rows []pairing
	var soon []*Worker
	most := min(len(free)+2, mostOffers)
	for _, w := range free {
		if offers := r.offersFor(w, most); len(offers) > 0 {
			rows, soon = append(rows, pairing{w, offers}), r.aboutToBeFree(soon, offers[0])
		}
	}
	for _, w := range soon[:min(len(soon), 2*len(rows))] {
		rows = append(rows, pairing{w, r.newLook(w, w.Job.Stance, max(w.Job.Due-r.now(), 0)).offers(most)})
	}
	matched := solve(rows)
	// The cheapest go first, so that a far worker can still leave his job to one who has just been given work.
	slices.SortStableFunc(matched, func(a, b pairing) int { return cmp.Compare(a.offers[0].cost, b.offers[0].cost) })
	for _, pair := range matched {
		if w, wanted := pair.worker, pair.offers[0]; w.Job == nil && (r.given == 0 || !r.leftToOthers(w, wanted)) {
			r.commit(w, wanted)
		}
	}
}

// solve returns the rows that are matched, each with only its chosen offer.
func solve(rows []pairing) (matched []pairing) {
	type column struct {
		lead
		carrier int
	}
	columns, edges := map[column]int{}, make([][]assign.Edge, len(rows))
	for i, row := range rows {
		for _, o := range row.offers {
			c := column{lead: o.lead}
			if o.heap.Place == world.Carried {
				c.carrier = row.worker.ID
			}
			index := remember(&columns, c, func() int { return len(columns) })
			edges[i] = append(edges[i], assign.Edge{Column: index, Gain: int64(o.Tier)<<costBits - int64(o.cost)})
		}
	}
	for i, choice := range assign.Solve(edges, len(columns)) {
		if choice != assign.None {
			matched = append(matched, pairing{rows[i].worker, rows[i].offers[choice : choice+1]})
		}
	}
	return matched
}
