package foreman

import (
	"fmt"
	"slices"

	"wheal/game/internal/foreman/policy"
	"wheal/game/pitch"
	"wheal/game/prospect"
	"wheal/npc/wild"
	"wheal/world"
)

const (
	lookAhead      = prospect.LongestBorehole // tiles beyond the end of a level that he bores, or reads the signs for
	evidenceBonus  = 2                        // to the need for a drive toward evidence
	cashForAdvice  = 300                      // shillings to spare, before he pays a borer or an assayer
	worthSinking   = 15                       // tiles of lode in an assay
	signsReachDown = 3 * levelSpacing
	needFeeding    = 45
)

// followEvidence drives toward the signs of lode before he drives elsewhere, and bores first where the rock is hard.
func (s *survey) followEvidence(below Underground) {
	lowestIsBarren, drivesAtFoot := true, 0
	for i := range len(s.decisions) {
		if d := s.decisions[i]; d.tool != driving || d.object == anAdit {
			continue
		}
		isBarren := s.weighDrive(i, below.Evidence)
		if s.decisions[i].site.Y == s.shaft.foot().Y {
			lowestIsBarren = lowestIsBarren && isBarren
			drivesAtFoot++
		}
	}
	s.listProvingBoreholes()
	isProvedBelow := s.listAssays(below)
	if d := s.find(sinking, ""); d != nil && isProvedBelow {
		d.need, d.why = s.prospecting(), "An assay shows that the lode goes on below."
	} else if d != nil && drivesAtFoot > 0 && lowestIsBarren {
		d.need, d.why = s.prospecting(), "Boreholes show that the lowest level is barren."
	}
	s.listKnocks(below.Evidence)
}

// hasClue reports whether the signs or the dips of the known lodes put ore in the unseen part of an area.
func (s *survey) hasClue(evidence *prospect.Reader, area world.Rect) bool {
	isUnseenInArea := func(p world.Point) bool { return area.Contains(p) && !s.colony.Seen(p) }
	for _, sign := range evidence.Signs() {
		under := world.Between(sign.At, sign.At.Add(world.Pt(0, signsReachDown)))
		if sign.Kind == prospect.Stain && slices.ContainsFunc(slices.Collect(under.Points()), isUnseenInArea) {
			return true
		}
	}
	return slices.ContainsFunc(evidence.Projections(area), func(p prospect.Projection) bool { return slices.ContainsFunc(p.Tiles, isUnseenInArea) })
}

// weighDrive changes the need for a drive by what is known of the ground ahead, and reports whether that is proved barren.
func (s *survey) weighDrive(i int, evidence *prospect.Reader) (isBarren bool) {
	d, step := &s.decisions[i], 1
	if d.activity.Side == policy.West {
		step = -1
	}
	out := d.site.X - s.shaft.at(d.site.Y).X
	left := s.levelReach(d.site.Y, out) - abs(out)
	ahead := world.Between(d.site.Add(world.Pt(step, 0)), d.site.Add(world.Pt(step*min(lookAhead, max(left, 1)), 0))).Clip(s.tiles.Bounds())
	isBlank := func(p world.Point) bool { return !s.tiles.At(p).Ground.IsLode() }
	isSoft := func(p world.Point) bool { return s.tiles.At(p).Ground.TicksToBlast() == 0 }
	hole, wasBored := boreholeAhead(evidence, d.site, step)
	isUnknown := !all(ahead, s.colony.Seen)
	switch {
	case d.need == 0 || ahead.Empty():
	case isUnknown && !wasBored && (!all(ahead, isSoft) || d.site.Y == s.shaft.foot().Y) && s.spareCash() >= cashForAdvice:
		s.offer(decision{
			tool: boring, object: d.object, site: d.site, orders: []Order{{Do: doBorehole, Area: ahead}}, activity: d.activity,
			need: d.need + evidenceBonus + 1, why: "A borehole is far cheaper and quicker than a level.",
		})
	case !all(ahead, isBlank) || isUnknown && s.hasClue(evidence, ahead):
		d.need += evidenceBonus
		d.why = "The evidence puts lode ahead of it."
	case wasBored && hole.End == prospect.Boring:
		d.need = 0 // until it has told what it can
	case !isUnknown:
		d.need, isBarren = 0, true
	}
	return isBarren
}

// boreholeAhead returns a borehole that was begun from a face, or from not far behind it.
func boreholeAhead(evidence *prospect.Reader, face world.Point, step int) (prospect.Borehole, bool) {
	for _, hole := range evidence.Boreholes() {
		goesThatWay := hole.From.Y == face.Y && hole.To.Y == face.Y && (hole.To.X-hole.From.X)*step >= 0
		if goesThatWay && hole.From.Span(face) <= lookAhead/2 {
			return hole, true
		}
	}
	return prospect.Borehole{}, false
}

// listAssays offers to assay a lode that goes down past the lowest level. It reports whether one is known to be worth sinking for.
func (s *survey) listAssays(below Underground) (isProved bool) {
	foot := s.shaft.foot().Y
	for _, assay := range below.Evidence.Assays() {
		if assay.Tiles >= worthSinking && s.depot.Y+assay.Fathoms > foot+levelSpacing/2 {
			return true
		}
	}
	isAtFoot := func(p world.Point) bool { return abs(p.Y-foot) < levelSpacing }
	if slices.ContainsFunc(below.Evidence.Assays(), func(a prospect.Assay) bool { return isAtFoot(a.At) }) || s.spareCash() < cashForAdvice {
		return false
	}
	for _, p := range below.Pitches.All() {
		if face := p.Face(); p.Status == pitch.AtLimit && isAtFoot(face) {
			s.offer(decision{
				tool: buying, object: "an assay", site: face, orders: []Order{{Do: doAssay, Area: world.Only(face)}},
				need: s.prospecting(), why: "A lode goes down past the lowest level, and may be worth sinking for.",
			})
		}
	}
	return false
}

// listKnocks offers to dig to where a knocker has knocked, if that would drain to the shaft.
func (s *survey) listKnocks(evidence *prospect.Reader) {
	for _, sign := range evidence.Signs() {
		at := world.Only(sign.At)
		if sign.Kind == prospect.Knocking && s.drivable(sign.At) && sign.At.Y <= s.shaft.foot().Y && !s.hasTooMuchWork() {
			s.offer(decision{
				tool: driving, object: "toward " + s.name("knocking", sign.At), site: sign.At, orders: append(s.mining(at, s.drivable), access(at)),
				activity: policy.Activity{Verb: policy.Drive, Side: side(sign.At.X - s.depot.X)},
				need:     s.diggingNeed(needLode), why: "A fed knocker knocks only where the ore is.",
			})
		}
	}
}

// listFeeding buys off the knockers that the miners can meet, when there is food to spare.
func (s *survey) listFeeding(knockers []*wild.Creature) {
	food := s.stored(s.roles.Provisions) + s.stored(s.roles.Meal)
	for _, knocker := range knockers {
		at := knocker.At()
		if knocker.FedFor() > 0 || food < s.crew+s.kept(s.roles.Provisions) || !s.work.Regions().Connected(s.depot, at) {
			continue
		}
		haunts := slices.ContainsFunc(s.work.Haunts(), func(p world.Point) bool { return p.Span(at) <= driveLength })
		s.offer(decision{
			tool: stocking, object: s.name("knocker", at) + " fed", site: s.depot, orders: []Order{{Do: doFeed, Creature: knocker.ID}},
			need: max(needFeeding, valueIf(haunts, needLamp)), why: fmt.Sprintf("There is food for %d, and a fed knocker knocks where the ore is.", food),
		})
	}
}
