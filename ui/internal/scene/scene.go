// Package scene draws a colony: the sky, the ground, and everyone and everything in it. It only
// reads the colony, and what it costs follows what is on the screen.
package scene

import (
	"github.com/hajimehoshi/ebiten/v2"

	"wheal/game"
	"wheal/ui/internal/camera"
	"wheal/ui/internal/play"
	"wheal/ui/internal/sprite"
	"wheal/ui/internal/terrain"
)

// closeUp is the fewest pixels to a tile at which small things are worth drawing.
const closeUp = 8

// A Scene is the picture of one session.
type Scene struct {
	session *play.Session
	colony  *game.Colony
	camera  *camera.Camera
	batch   *sprite.Batch
	ear     Ear

	painter  *terrain.Painter
	pages    pages
	overview overview
	canvas   canvas
	light    lightMap
	fog      fog
	cash     int // as last seen
	reasons  reasons
	roll     roll
	edits    int // of the session, when the roll was last called
	haunt    haunt
	actors   map[int]*actor // the miners in view, by id
	beasts   map[int]*beast // the creatures in view, by id
	captain  captain
	motes    []mote
	sky      sky
	overcast float64 // from 0 to 1; it follows the rain
	seconds  float64 // of animation, which goes on while the game is paused
	undrawn  int     // frames since the last Draw
}

// New returns the scene of a session, as a camera sees it and an ear hears it.
func New(s *play.Session, cam *camera.Camera, batch *sprite.Batch, ear Ear) *Scene {
	painter := terrain.NewPainter(s.Colony.Map(), terrain.NewSkyline(s.Colony.Map().Width(), s.Colony.Surface), batch.Atlas)
	scene := &Scene{session: s, camera: cam, batch: batch, ear: ear, painter: painter, pages: newPages(s.Colony.Map(), painter)}
	scene.meet()
	return scene
}

// Switched must be called when the session has put another moment of its colony in place of the
// last. Only the ground that differs is painted again.
func (s *Scene) Switched() {
	s.painter.Follow(s.session.Colony.Map())
	s.pages.changes.follow(s.session.Colony.Map())
	s.meet()
}

func (s *Scene) meet() {
	c := s.session.Colony
	s.colony, s.cash, s.reasons = c, c.Cash(), newReasons(s.session)
	s.roll, s.haunt, s.actors, s.beasts, s.motes = newRoll(c.Map().Bounds()), haunt{}, map[int]*actor{}, map[int]*beast{}, nil
	s.roll.follow(c.Workers(), nil)
	s.captain = captain{}
	s.followForeman()
	if s.overcast = 0; c.Raining() {
		s.overcast = 1
	}
	s.turnSky()
}

// afar reports whether the camera is too far off for small things.
func (s *Scene) afar() bool { return s.camera.TilePixels() < closeUp }

// Painter returns the painter of the scene's ground.
func (s *Scene) Painter() *terrain.Painter { return s.painter }

// Stepped must be called after each tick of the colony.
func (s *Scene) Stepped() {
	s.roll.follow(s.colony.Workers(), s.colony.Events())
	s.followMiners()
	s.followCreatures()
	s.followForeman()
	s.groan()
	s.burst(s.colony.Events())
}

// Animate must be called once a frame.
func (s *Scene) Animate() {
	s.seconds += 1.0 / play.FramesPerSecond
	s.undrawn++
	s.turnSky()
	s.countTakings()
	if s.camera.Scale() >= 1 {
		s.reasons.refresh(s.camera.Visible())
	}
	if !s.session.Paused {
		s.moveMotes()
	}
}

// Draw paints the whole screen, from the back to the front.
func (s *Scene) Draw(screen *ebiten.Image) {
	miners, furnishings := s.minersInView(), s.furnishingsInView()
	frames := max(s.undrawn, 1) // whose share of painting is due
	s.undrawn = 0

	s.drawBackdrop()
	s.batch.Flush(screen)

	ground := s.canvas.begin(s.camera)
	s.drawScenery(furnishings)
	s.batch.Flush(ground)
	s.pages.draw(&s.canvas, frames)
	s.drawFurniture(furnishings, miners)
	s.batch.Flush(ground)
	s.drawFog(ground)
	s.shadeLand(ground)
	s.shine(ground, miners, furnishings)
	s.canvas.show(screen, s.camera)

	s.drawLitWindow()
	s.drawFlames(furnishings, miners)
	if s.afar() {
		s.drawOverview(screen, frames)
	} else {
		s.drawKeepOuts()
		s.drawStockpiles()
		s.drawOrders()
		s.drawGlints()
		s.drawCracks(miners)
		s.drawHeaps()
	}
	s.drawCreaks()
	s.drawBell()
	s.drawMiners(miners)
	s.drawForeman()
	s.drawCreatures()
	s.drawMotes()
	s.drawRain()
	if s.camera.Scale() >= 1 {
		s.drawThoughts(miners)
	}
	s.batch.Flush(screen)
}
