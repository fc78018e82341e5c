package tool

import (
	"fmt"
	"math"

	"wheal/game/blueprint"
	"wheal/game/ghost"
	"wheal/game/view"
	"wheal/ui/internal/camera"
	"wheal/ui/internal/input"
	"wheal/ui/internal/play"
	"wheal/ui/internal/scene"
	"wheal/ui/internal/words"
	"wheal/workmgr"
	"wheal/world"
)

// A Hand is the tool that the player holds, and what is being done with it.
type Hand struct {
	Tools     Set
	Priority  int
	Suspended bool // new orders are drawn but not begun
	Selection Selection
	Draft     *Draft            // what a click or a release would do; nil off the map
	Proposal  *Proposal         // nil unless one awaits an answer
	Tell      func(news string) // says what a tool has done, where the map does not make it plain
	Sounding  *Sounding         // nil unless the probe is in hand, and has been started

	session   *play.Session
	camera    *camera.Camera
	scene     *scene.Scene
	kind      Kind
	dragging  bool
	from      world.Point
	clipboard blueprint.Clipboard
	ghosts    play.Feed[[]ghost.Ghost]
	lent      *Tool    // by AskForArea
	probing   *probing // nil until the probe's first click

	plan          play.Feed[view.Plan] // of the draft
	selectedZone  play.Feed[[]world.Point]
	selectedFlood play.Feed[[]world.Point] // what the selected order would drown
}

// NewHand returns a hand that holds the Select tool.
func NewHand(s *play.Session, cam *camera.Camera, picture *scene.Scene) *Hand {
	h := &Hand{Tools: NewSet(s.Frame().Catalogue()), Priority: workmgr.UsualPriority, session: s, camera: cam, scene: picture}
	h.Tell = func(string) {}
	h.plan.Every = math.MaxInt // a draft holds still while the miners work
	h.selectedZone.Every = world.TicksPerSecond
	h.selectedFlood.Every = world.TicksPerSecond
	return h
}

// Kind says which tool is held.
func (h *Hand) Kind() Kind { return h.kind }

// Tool returns the tool that is held.
func (h *Hand) Tool() *Tool {
	if h.Outlining() {
		return h.lent
	}
	return h.Tools.Of(h.kind)
}

// Dragging reports whether a drag is under way.
func (h *Hand) Dragging() bool { return h.dragging }

// Panning reports whether the map is being dragged along, which is what a drag does with Inspect in hand.
func (h *Hand) Panning(in *input.State) bool { return h.kind == Select && h.dragging && in.Dragged }

// Pick takes up a tool, and abandons any drag.
func (h *Hand) Pick(kind Kind) {
	h.kind, h.dragging = kind, false
	h.probing, h.Sounding = nil, nil
}

// Back gives up the most recent thing: a drag, a proposal, the tool, the selection. It reports
// false if there was nothing to give up.
func (h *Hand) Back() bool {
	switch {
	case h.dragging:
		h.dragging = false
	case h.Proposal != nil:
		h.Decline()
	case h.kind != Select:
		abandon := h.Tool().abandon
		h.Pick(Select)
		if abandon != nil {
			abandon()
		}
	case h.Selection != Selection{}:
		h.Selection = Selection{}
	default:
		return false
	}
	return true
}

// Update follows the mouse for one frame. A drag may pass over the panels, but not start on them.
func (h *Hand) Update(in *input.State, overMap bool) {
	if h.session.Frame().Switched { // what was worked out is of another moment
		h.Close()
		h.dragging = false
	}
	h.followMouse(in, overMap)
	h.sound()
	shown := h.camera.Visible()
	h.ghosts.Get(h.session, view.GhostsIn{Area: shown.Grow(shown.Width() / 4)}) // the answer comes when the camera has moved on
	if h.Selection.OnTile {
		h.selectedZone.Get(h.session, view.ZoneTiles{Area: world.Only(h.Selection.Tile)})
		h.selectedFlood.Get(h.session, view.FloodingBy{Order: h.Selection.Tile})
	}
}

func (h *Hand) followMouse(in *input.State, overMap bool) {
	if in.Right.Pressed {
		h.Back()
	}
	if !in.Left.Down && !in.Left.Released {
		h.dragging = false // the button came up unseen, behind the menu or in another window
	}
	bounds, under := h.session.Frame().Map.Bounds(), h.camera.TileAt(in.Cursor)
	if !h.dragging && (!overMap || !bounds.Contains(under) && !in.Left.Pressed) {
		h.dropDraft()
		return
	}
	to := world.Pt(min(max(under.X, 0), bounds.Max.X), min(max(under.Y, 0), bounds.Max.Y))
	if !h.dragging || h.Tool().Is(OneClick) {
		h.from = to
	}
	if h.Tool().Is(Straight) && !in.Shift {
		to = straighten(h.from, to)
	}
	h.dragging = h.dragging || in.Left.Pressed
	h.redraft(to)
	if h.kind == Probe {
		h.probe(to, h.dragging && in.Left.Released)
	}
	if !h.dragging || in.Left.Down && !in.Left.Released {
		return
	}
	h.dragging = false
	switch {
	case h.kind != Select:
		h.commit()
	case !in.Dragged:
		h.Selection = h.selectionAt(in)
	}
}

func straighten(from, to world.Point) world.Point {
	if box := world.Between(from, to); box.Width() > box.Height() {
		return world.Pt(to.X, from.Y)
	}
	return world.Pt(from.X, to.Y)
}

func (h *Hand) commit() {
	tool, area := h.Tool(), h.Draft.Area
	if tool.Drafts() {
		h.give(tool, h.Draft.gesture)
	}
	if tool.finish != nil {
		tool.finish(h, area)
	}
}

// give orders what a gesture draws, and then does whatever follows from that.
func (h *Hand) give(tool *Tool, g gesture) {
	var given view.Plan
	needsOutcome := tool.Kind == Stairs || tool.offersAccess()
	if needsOutcome {
		play.Ask(h.session, h.planOf(g), func(plan view.Plan) { given = plan }) // is answered just before it is given
	}
	h.session.SendPlan(func(err error) {
		switch {
		case err != nil:
			h.session.Refused(err)
		case tool.Kind == Stairs:
			h.Tell(fmt.Sprintf("Stairs ordered: %s, with %s to dig", flightOf(g), words.Count(len(given.Tiles), "tile")))
		case tool.offersAccess() && len(given.Tiles) > 0 && !g.suspended:
			h.offerAccess(given.Tiles[0])
		}
	}, h.planOf(g))
}

// Close stops any work in the background.
func (h *Hand) Close() {
	h.dropDraft()
	h.Decline()
}
