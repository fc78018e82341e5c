package jobs

import "wheal/workmgr/internal/kinds"

// worstLevel is the least that skill and knack can come to. A job then takes twice as long.
const worstLevel = -10

// A Talent is how a worker differs from others of the same skill. Whoever gives it must give it again after a load.
type Talent struct {
	Knack      [kinds.DutyCount]int // levels that are added to his skill, or taken from it
	OnlyCrafts bool                 // every other duty is held at 0, though she fetches for the workshops and stores what they make
}

// Allows reports whether a worker can be given a duty at all.
func (t Talent) Allows(duty kinds.Duty) bool { return !t.OnlyCrafts || duty == kinds.CraftDuty }

// PriorityOf returns how much a worker favours a kind of job. At 0 he never takes one.
func (w *Worker) PriorityOf(job kinds.Job) int {
	if w.Talent.OnlyCrafts && (job == kinds.Supplying || job == kinds.Hauling) {
		return w.Duties[kinds.CraftDuty]
	}
	return w.Duties[job.Duty()]
}

// level returns the skill at which a worker does a duty's jobs.
func (w *Worker) level(duty kinds.Duty) int {
	return min(max(w.Skill(duty)+w.Talent.Knack[duty], worstLevel), TopSkill)
}

// SetTalent changes a worker's talent. The job in his hands keeps its time. A knack wakes nobody, so giving it again
// after a load changes nothing.
func (r *Roster) SetTalent(w *Worker, talent Talent) {
	w.Talent = talent
	for _, duty := range kinds.Duties {
		if !talent.Allows(duty) && w.HasDuty(duty) {
			r.SetDuty(w, duty, 0)
		}
	}
}
