package npc

import "wheal/bt"

// Pause stops or restarts a worker's routine. While it is stopped he and his needs stand as they
// are, though he still falls. He keeps his job, and is given none.
func (c *Crew) Pause(w *Worker, paused bool) {
	c.rouse(w)
	w.mind.SetPaused(paused)
	if paused {
		c.work.SetAway(&w.Worker, true)
	}
}

// endPauseForWater lets a paused worker go on when water closes his ground, so that it does not catch him.
func (w *Worker) endPauseForWater() {
	if w.Paused() && w.crew.work.MustRetreat(&w.Worker) {
		w.mind.SetPaused(false)
	}
}

// StepOnce lets a paused worker have one tick.
func (c *Crew) StepOnce(w *Worker) { w.mind.Step() }

// Restart has a worker drop all that he is doing, hand back his job, and think afresh.
func (c *Crew) Restart(w *Worker) {
	c.rouse(w)
	w.mind.Reset(w)
	c.work.HandBack(&w.Worker)
	c.work.Unclaim(&w.Worker)
	c.endChat(w)
}

// Paused reports whether the worker's routine is stopped.
func (w *Worker) Paused() bool { return w.mind.Paused() }

// Status returns how the root of the worker's tree stands.
func (w *Worker) Status() bt.Status { return w.mind.Status() }

// Depth returns how many nodes deep the worker's tree is running.
func (w *Worker) Depth() int { return w.mind.Depth() }

// Doing reports whether a node of that name is running in the worker's tree.
func (w *Worker) Doing(name string) bool { return w.mind.Doing(name) }
