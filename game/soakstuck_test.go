package game_test

import (
	"fmt"
	"slices"
	"strings"

	"wheal/npc"
	"wheal/workmgr"
	"wheal/world"
)

// How long each thing may go on before a worker counts as stuck.
const (
	mostStill = 90 * world.TicksPerSecond // on one tile, with a job that gets no further or on an errand
	mostOnJob = world.TicksPerDay         // on one job, however he moves
	mostAway  = 2 * world.TicksPerDay     // from work at a stretch, for any reason
	mostIdle  = 60 * world.TicksPerSecond // free, while one order that he could do stays queued or unplanned

	glanceTicks = 5 * world.TicksPerSecond
)

// A vigil looks for stuck workers. It holds since when each suspicion has been true at every glance.
type vigil map[suspicion]int

type suspicion struct {
	what             string
	worker, job, got int
	at               world.Point
}

func (v vigil) glance(m *mine) (next vigil, err error) {
	next = vigil{}
	for _, w := range m.Workers() {
		suspect := func(s suspicion, most int) {
			s.worker = w.ID
			since, known := v[s]
			if !known {
				since = m.Tick()
			}
			if next[s] = since; m.Tick()-since > most {
				err = fmt.Errorf("worker %d, at %v in %v with job %+v, has been %s (%v) since tick %d", w.ID, w.At, w.AppendDoing(nil), w.Job, s.what, s.at, since)
			}
		}
		switch done, _ := w.Progress(); {
		case w.Paused():
		case w.Away:
			suspect(suspicion{what: "away"}, mostAway)
			if !slices.ContainsFunc([]string{"rest", "health", "rain", "bell"}, w.Doing) {
				suspect(suspicion{what: "standing on an errand", at: w.At}, mostStill)
			}
		case w.Job != nil:
			suspect(suspicion{what: "on one job", job: w.JobsTaken}, mostOnJob)
			suspect(suspicion{what: "getting nowhere", job: w.JobsTaken, got: done, at: w.At}, mostStill)
		default:
			for at, state := range ordersFor(m, w) {
				suspect(suspicion{what: "idle beside an order that is " + state, job: w.JobsTaken, at: at}, mostIdle)
			}
		}
	}
	return next, err
}

// ordersFor returns the orders within a worker's reach that lack only a worker or a plan, if he is at
// home and takes any work.
func ordersFor(m *mine, w *npc.Worker) map[world.Point]string {
	if slices.Contains(w.Duties[:], 0) || !m.Regions().Connected(w.At, m.Map().Depot()) || m.Tick()-w.FreeSince < glanceTicks {
		return nil
	}
	orders := map[world.Point]string{}
	for o := range m.Work().OrdersIn(m.Map().Bounds()) {
		if !m.Regions().ConnectedToReach(w.At, o.At) {
			continue
		}
		if why := m.Work().Why(o); why == workmgr.Queued {
			orders[o.At] = "queued"
		} else if why == workmgr.Waiting && strings.Contains(m.Work().Explain(o), "being planned") {
			orders[o.At] = "being planned"
		}
	}
	return orders
}
