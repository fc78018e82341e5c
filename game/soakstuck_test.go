package game_test

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"wheal/workmgr"
	"wheal/world"
)

// How long each thing may go on before a worker counts as stuck.
const (
	mostStill    = 90 * world.TicksPerSecond           // on one tile, with a job that gets no further or on an errand
	mostOnJob    = world.TicksPerDay                   // on one job, however he moves
	mostAway     = 2 * world.TicksPerDay               // from work at a stretch, for any reason
	mostIdle     = 60 * world.TicksPerSecond           // free, while one order that he could do stays queued or unplanned
	mostLeft     = world.TicksPerDay                   // the same, where a busy miner or the next core is expected to get there first
	mostForecast = mostIdle + 160*world.TicksPerSecond // the same, where water is expected to get there first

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
	neglected := sync.OnceValue(m.neglected)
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
			if slices.Contains(w.Duties[:], 0) || !m.Work().Regions().Connected(w.At, m.Map().Depot()) || m.Tick()-w.FreeSince < glanceTicks {
				continue
			}
			for _, o := range neglected() {
				if w.KeepsDry && o.at.Y <= m.Surface(o.at.X) {
					continue // it is in the rain
				}
				suspect(suspicion{what: "idle beside an order that is " + o.state, job: w.JobsTaken, at: o.at}, o.most)
			}
		}
	}
	return next, err
}

type neglect struct {
	at    world.Point
	state string
	most  int
}

// neglected returns the orders that can be reached from the depot, and lack only a worker or a plan.
func (m *mine) neglected() (orders []neglect) {
	for o := range m.Work().OrdersIn(m.Map().Bounds()) {
		if !m.Work().Regions().ConnectedToReach(m.Map().Depot(), o.At) {
			continue
		}
		switch why := m.Work().Why(o); {
		case why == workmgr.Waiting && strings.Contains(m.Work().Explain(o), "being planned"):
			orders = append(orders, neglect{o.At, "being planned", mostIdle})
		case why != workmgr.Queued:
		case m.Work().Candidates(o.At, 4)[0].Bar == workmgr.RacesWater:
			orders = append(orders, neglect{o.At, "given up to water that has not come", mostForecast})
		case m.Work().Candidates(o.At, 4)[0].Bar == workmgr.EndsCore:
			orders = append(orders, neglect{o.At, "left for the next core", mostLeft})
		case m.Worker(m.Work().Candidates(o.At, 4)[0].Worker).Job != nil, strings.Contains(m.Work().Explain(o), "material is on its way"):
			orders = append(orders, neglect{o.At, "left to a busy miner", mostLeft})
		default:
			orders = append(orders, neglect{o.At, "queued", mostIdle})
		}
	}
	return orders
}
