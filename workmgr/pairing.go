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
	asked  int // how many were looked for
}

// A column is a job that only one worker can have.
type column struct {
	lead
	carrier int
}

func (p *pairing) column(o *offer) column {
	if o.heap.Place == world.Carried {
		return column{o.lead, p.worker.ID}
	}
	return column{lead: o.lead}
}

// nextLook starts the search for a worker's next job, from where he is or will be.
func (r *round) nextLook(w *Worker) *look {
	if w.Job == nil {
		return r.newLook(w, w.At, 0)
	}
	return r.newLook(w, w.Job.Stance, max(w.Job.Due-r.now(), 0))
}

// widen finds more offers for those who may need them. One who has more offers than rivals for them
// would never be given a worse one, so most workers need only their best.
func (r *round) widen(rows []pairing, most int) {
	wanting := make(map[column][]int, len(rows))
	enter := func(i int) {
		for j := range rows[i].offers {
			if c := rows[i].column(&rows[i].offers[j]); !slices.Contains(wanting[c], i) {
				wanting[c] = append(wanting[c], i)
			}
		}
	}
	for i := range rows {
		enter(i)
	}
	var contenders []int
	for widened := len(wanting) < len(rows); widened; {
		widened = false
		for i := range rows {
			row := &rows[i]
			if len(row.offers) < row.asked || row.asked >= most || r.effort > r.budget*(freshEffort+1) {
				continue
			}
			contenders = contenders[:0]
			for j := range row.offers {
				contenders = append(contenders, wanting[row.column(&row.offers[j])]...)
			}
			slices.Sort(contenders)
			if needed := len(slices.Compact(contenders)); needed > row.asked {
				row.asked, widened = min(needed, most), true
				row.offers = r.nextLook(row.worker).offers(row.asked)
				enter(i)
			}
		}
	}
}

// matchTogether finds the free workers the jobs that make the highest tiers and the least walking
// for them all, counting those who are about to be free, whose jobs are only set aside.
func (r *round) matchTogether(free []*Worker) []pairing {
	var rows []pairing
	var soon []*Worker
	for _, w := range free {
		if offers := r.offersFor(w); len(offers) > 0 {
			r.effort += commitEffort
			rows, soon = append(rows, pairing{w, offers, 1}), r.aboutToBeFree(soon, offers[0])
		}
	}
	for _, w := range soon[:min(len(soon), 2*len(rows))] {
		rows = append(rows, pairing{w, r.nextLook(w).offers(1), 1})
	}
	r.widen(rows, min(len(free)+2, mostOffers))
	matched := solve(rows)
	// The cheapest go first, so that a far worker can still leave his job to one who has just been given work.
	slices.SortStableFunc(matched, func(a, b pairing) int { return cmp.Compare(a.offers[0].cost, b.offers[0].cost) })
	return matched
}

// solve returns the rows that are matched, each with only its chosen offer.
func solve(rows []pairing) (matched []pairing) {
	columns, edges := map[column]int{}, make([][]assign.Edge, len(rows))
	for i, row := range rows {
		for _, o := range row.offers {
			index := remember(&columns, row.column(&o), func() int { return len(columns) })
			edges[i] = append(edges[i], assign.Edge{Column: index, Gain: int64(o.Tier)<<costBits - int64(o.cost)})
		}
	}
	for i, choice := range assign.Solve(edges, len(columns)) {
		if choice != assign.None {
			matched = append(matched, pairing{worker: rows[i].worker, offers: rows[i].offers[choice : choice+1]})
		}
	}
	return matched
}
