package terrain

import (
	"image/color"

	"wheal/assets"
	"wheal/world"
)

// strataFloors are the depths, in tiles, at which each stratum gives way to the next.
var strataFloors = [len(assets.StrataRamps) - 1]float64{15, 28, 52, 92}

// groundRamps colours the kinds of ground. One that is not listed takes its stratum's colours.
var groundRamps = [...]*assets.Ramp{
	world.Soil:    &assets.SoilRamp,
	world.Lode:    &assets.LodeRamp,
	world.Bedrock: &assets.BedrockRamp,
}

// rimLight is the shades added to the first two pixels inside a surface.
var rimLight = [...][2]int{upward: {3, 2}, sideways: {2, 1}, downward: {1, 0}}

// Ramp returns the colours of a kind of ground on a tile.
func (p *Painter) Ramp(ground world.Ground, at world.Point) *assets.Ramp {
	s := p.survey(at, 1)
	return ramp(ground, s.depth(0, 0))
}

func ramp(ground world.Ground, depth float64) *assets.Ramp {
	if int(ground) < len(groundRamps) && groundRamps[ground] != nil {
		return groundRamps[ground]
	}
	stratum := 0
	for stratum < len(strataFloors) && depth > strataFloors[stratum] {
		stratum++
	}
	return &assets.StrataRamps[stratum]
}

// depth says how far down the folded strata a point lies, in tiles.
func (s *site) depth(x, y int) float64 {
	return float64(s.at.Y) + float64(y)/tileSize + s.fold[0] + (s.fold[1]-s.fold[0])*float64(x)/tileSize
}

func (p *Painter) speck(s *site, grain *assets.Grain, x, y int) assets.Speck {
	if s.coarse {
		return assets.Speck{Luck: 128}
	}
	return grain.At(s.at.X*tileSize+x, s.at.Y*tileSize+y)
}

// ground shades a pixel that lies some depth inside a surface.
func (p *Painter) ground(s *site, x, y int, depth float64, facing face) color.RGBA {
	// The small stones decide which ground shows, so that borders are ragged but stay near the tile's.
	clod := p.speck(s, p.clods, x, y)
	kind := s.around[(y+int(clod.ToY)+tileSize)/tileSize][(x+int(clod.ToX)+tileSize)/tileSize]
	if kind == world.Air {
		kind = s.around[1][1]
	}
	stone := clod
	if kind != world.Soil && kind != world.Lode {
		stone = p.speck(s, p.slabs, x, y)
	}
	luck := float64(stone.Luck) / 256
	down := s.depth(x+int(stone.ToX), y+int(stone.ToY))
	shades := ramp(kind, down+2*luck)

	bedding := assets.Swell(down/1.7, 3)
	light := 1.9 + 0.9*bedding + 0.5*luck + 1.7*s.daylight + 1.5*s.nearness(x, y)
	base := shades.Shade(int(light))
	switch {
	case depth < 1:
		return shades.Shade(0)
	case depth < 3:
		return shades.Shade(int(light) + rimLight[facing][int(depth)-1])
	case stone.Relief != 0:
		// Joints are faint in the mass of the rock and sharp near its faces, which draws the eye to the workings.
		contrast := 0.55 + 0.45*s.nearness(x, y)
		return assets.Mix(base, shades.Shade(int(light)+int(stone.Relief)), contrast)
	}
	return base
}

// behind is what shows where there is no ground: the sky, or the back wall.
func (p *Painter) behind(s *site, x, y int) color.RGBA {
	if blade, ok := s.grassBlade(x, y); ok {
		return blade
	}
	if s.at.Y < s.skyline || s.at.Y == s.skyline && s.isGround(0, 0) {
		return color.RGBA{}
	}
	kind, grain := world.Rock, p.slabs
	if s.at.Y < s.skyline+3 {
		kind, grain = world.Soil, p.clods
	}
	stone := p.speck(s, grain, x+5*tileSize, y+7*tileSize)
	shades := ramp(kind, s.depth(x, y))
	shadow := 1.0
	if !s.isGround(0, 0) {
		shadow = s.nearness(x, y)
	}
	light := 0.42 + 0.12*float64(stone.Luck%3) + 0.28*float64(stone.Relief) - 0.3*shadow*shadow
	return assets.Mix(assets.Mix(shades.Shade(0), shades.Shade(1), min(max(light, 0), 1)), shades.Shade(3), 0.45*s.daylight)
}
