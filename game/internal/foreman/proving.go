package foreman

import (
	"slices"

	"wheal/game/internal/foreman/policy"
	"wheal/game/prospect"
	"wheal/workmgr"
	"wheal/world"
)

// On a sett he proves the lowest level before he sinks to another: he learns what lies on each side of the shaft,
// by boring or by driving. All the deeper ore waits for that, so he does not wait for a level that is held up.

const provedLength = 12 // tiles on each side

// lowestIsProved reports whether he knows as much as he can of the ground at the shaft's foot.
func (s *survey) lowestIsProved() bool { return !slices.ContainsFunc(s.headings, s.awaitsProof) }

func (s *survey) awaitsProof(h heading) bool {
	if h.junction != s.shaft.foot() || all(s.groundToProve(h), s.colony.Seen) {
		return false
	}
	if hole, found := s.provingBorehole(h); found {
		return hole.End == prospect.Boring // one that stopped short has told what it can
	}
	return s.canBeDriven(h)
}

// groundToProve returns the tiles from a heading's face to as far out as he must know.
func (s *survey) groundToProve(h heading) world.Rect {
	return world.Between(h.at(min(h.open+1, provedLength)), h.at(provedLength)).Clip(s.tiles.Bounds())
}

func (s *survey) provingBorehole(h heading) (prospect.Borehole, bool) {
	ground := s.groundToProve(h)
	for _, hole := range s.below.Evidence.Boreholes() {
		if world.Between(hole.From, hole.To).Overlaps(ground) && hole.From.Y == hole.To.Y {
			return hole, true
		}
	}
	return prospect.Borehole{}, false
}

// canBeDriven reports whether a heading can be expected to get on.
func (s *survey) canBeDriven(h heading) bool {
	face := h.at(h.open + 1)
	o := s.work.OrderAt(face)
	if o == nil {
		return s.drivable(face)
	}
	if s.now-o.Since < world.TicksPerDay {
		return true
	}
	why := s.work.Why(o)
	return why == workmgr.Queued || why == workmgr.InProgress
}

// listProvingBoreholes offers the shortest boreholes that would prove the lowest level, which even a poor mine can pay for.
func (s *survey) listProvingBoreholes() {
	for _, h := range s.headings {
		if !s.awaitsProof(h) {
			continue
		}
		ground := s.groundToProve(h)
		if _, isBegun := s.provingBorehole(h); isBegun || s.spareCash() < prospect.BoreholePrice(ground) {
			continue
		}
		s.offer(decision{
			tool: boring, object: s.levelName(h.junction, h.step), site: h.at(h.open), orders: []Order{{Do: doBorehole, Area: ground}},
			activity: policy.Activity{Verb: policy.Drive, Side: side(h.step)},
			need:     s.diggingNeed(needDueSearch), why: "The shaft waits until the ground at its foot is known.",
		})
	}
}
