package hud

import (
	"slices"

	"wheal/game"
	"wheal/ui/internal/words"
	"wheal/workmgr"
	"wheal/world"
	"wheal/world/sketch"
)

const mostCandidates = 6

// The inks of the marks about what is selected.
const (
	focusInk     sketch.Ink = 0xf2c35c
	awaitedInk   sketch.Ink = 0xff78e0
	candidateInk sketch.Ink = 0x70e0ff
)

// A dossier is the answers about the selected tile that take a search, or a pass over every miner.
type dossier struct {
	reason     string
	awaited    []world.Point
	candidates []workmgr.Candidate
	locks      []workmgr.Lock
	lockouts   []workmgr.Lockout

	made        bool
	tick, edits int
	rest        int // frames until it may be made again
}

// dossierOn asks again when anything has happened, but the less often the larger the colony.
func (h *HUD) dossierOn(at world.Point) *dossier {
	d, colony := &h.inspecting.dossier, h.session.Colony
	if d.rest--; !d.made || d.edits != h.session.Edits() || d.tick != colony.Tick() && d.rest < 0 {
		*d = newDossier(colony, at)
		d.edits = h.session.Edits()
	}
	return d
}

func newDossier(c *game.Colony, at world.Point) dossier {
	work := c.Work()
	d := dossier{made: true, tick: c.Tick(), rest: len(c.Workers()) / minersPerFrame, candidates: work.Candidates(at, mostCandidates)}
	if order := work.OrderAt(at); order != nil {
		d.reason, d.awaited = work.Explain(order), work.Awaited(order)
	}
	for heap := range work.HeapsIn(world.Only(at)) {
		if heap.Place == world.Loose && d.reason == "" {
			d.reason = words.Items(heap.Count, heap.Kind) + " to haul. " + work.ExplainHeap(heap)
		}
	}
	for _, w := range c.Workers() {
		if w.Touches(world.Only(at)) {
			d.locks = work.AppendLocksOf(d.locks, &w.Worker)
		}
	}
	d.locks = slices.DeleteFunc(d.locks, func(l workmgr.Lock) bool { return l.At != at })
	d.lockouts = slices.DeleteFunc(work.AppendLockouts(nil), func(l workmgr.Lockout) bool { return l.At != at })
	return d
}

// sketch points out what a tile is waiting for, and the miners who could take its job.
func (d *dossier) sketch(pad *sketch.Pad, c *game.Colony, at world.Point) {
	for _, p := range d.awaited {
		pad.Fill(p, awaitedInk)
		pad.Frame(p, p, awaitedInk)
	}
	if len(d.awaited) > 0 {
		pad.Arrow(sketch.Centre(at), sketch.Centre(d.awaited[0]), awaitedInk)
		pad.Label(sketch.Centre(d.awaited[0]), "Waiting for this", awaitedInk)
	}
	for _, candidate := range d.candidates {
		if w := c.Worker(candidate.Worker); w != nil && candidate.Bar == workmgr.Unbarred && !candidate.Holds {
			pad.Label(w.Position(), w.Name+": "+words.Figure(candidate.Cost), candidateInk)
		}
	}
}
