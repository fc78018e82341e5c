package overlay

import (
	"image"
	"image/color"

	"wheal/assets"
	"wheal/world"
)

var (
	homeHues = [...]color.RGBA{
		assets.RGB(0x50c8a0), assets.RGB(0x5090f0), assets.RGB(0xb0d850), assets.RGB(0xa080f0),
		assets.RGB(0x60c060), assets.RGB(0x50d0e8), assets.RGB(0xe8d060), assets.RGB(0x7070f0),
	}
	cutOffHues = [...]color.RGBA{assets.RGB(0xd05850), assets.RGB(0xb04878), assets.RGB(0xd88060), assets.RGB(0xa03838)}
	linkColour = assets.RGB(0xffffff)

	regionLegend = []Entry{
		{homeHues[0], "A region joined to the depot"},
		{cutOffHues[0], "In reds: one cut off from it"},
		{linkColour, "A link between two regions"},
	}
)

func drawRegions(c *Canvas) {
	graph, view, depot := c.Colony.Regions(), c.Camera.Visible(), c.Colony.Map().Depot()
	for at := range view.Points() {
		id := graph.RegionAt(at)
		if id == 0 {
			continue
		}
		hues := cutOffHues[:]
		if graph.Connected(at, depot) {
			hues = homeHues[:]
		}
		// Links only cross the edges of chunks, so a chequer of chunks gives linked regions different hues.
		hue := at.X/world.ChunkSide%2 + at.Y/world.ChunkSide%2*2 + int(id)*4
		c.Batch.Fill(c.Camera.Box(world.Only(at)), assets.Fade(hues[hue%len(hues)], 0.33))
	}
	if c.Camera.Scale() < 0.5 {
		return
	}
	drawChunkGrid(c, view)
	for _, link := range graph.AppendLinks(nil, view) {
		from, to := c.Camera.Centre(link.From), c.Camera.Centre(link.To)
		c.Batch.Line(from, to, c.stroke(), linkColour)
		c.dot(from, linkColour)
		c.dot(to, linkColour)
	}
}

// drawChunkGrid shows the squares that no region outgrows.
func drawChunkGrid(c *Canvas, view world.Rect) {
	faint, box := assets.Fade(linkColour, 0.15), c.Camera.Box(view)
	for x := view.Min.X - view.Min.X%world.ChunkSide; x <= view.Max.X; x += world.ChunkSide {
		left := c.Camera.ToScreen(float64(x), 0).X
		c.Batch.Fill(image.Rect(left, box.Min.Y, left+1, box.Max.Y), faint)
	}
	for y := view.Min.Y - view.Min.Y%world.ChunkSide; y <= view.Max.Y; y += world.ChunkSide {
		top := c.Camera.ToScreen(0, float64(y)).Y
		c.Batch.Fill(image.Rect(box.Min.X, top, box.Max.X, top+1), faint)
	}
}
