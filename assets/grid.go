package assets

import (
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"strings"
)

//go:embed art/*.txt
var artFiles embed.FS

// A grid is a sprite as it is written under art/:
//
//	@name anchorX anchorY [outline]
//	.yy. .oo.
//	yyyy oooo
//
// Each character is a pixel from the palette, and frames stand side by side. Lines that start
// with # are comments.
type grid struct {
	anchorX, anchorY int
	outline          bool
	rows             [][]string // by row, then by frame
}

func readGrids(files fs.FS) (map[string]*grid, error) {
	names, err := fs.Glob(files, "art/*.txt")
	if err != nil {
		return nil, err
	}
	grids := map[string]*grid{}
	for _, name := range names {
		text, err := fs.ReadFile(files, name)
		if err != nil {
			return nil, err
		}
		var g *grid
		for n, line := range strings.Split(string(text), "\n") {
			switch words := strings.Fields(line); {
			case len(words) == 0 || line[0] == '#':
			case line[0] == '@':
				g = &grid{outline: slices.Contains(words, "outline")}
				grids[words[0][1:]] = g
				_, err = fmt.Sscan(strings.Join(words[1:], " "), &g.anchorX, &g.anchorY)
			case g == nil:
				err = fmt.Errorf("pixels come before any @name")
			default:
				err = g.addRow(words)
			}
			if err != nil {
				return nil, fmt.Errorf("%s:%d: %w", name, n+1, err)
			}
		}
	}
	return grids, nil
}

func (g *grid) addRow(frames []string) error {
	sameWidth := func(a, b string) bool { return len(a) == len(b) }
	if len(g.rows) > 0 && !slices.EqualFunc(frames, g.rows[0], sameWidth) {
		return fmt.Errorf("the row is not the same shape as the first")
	}
	for _, ink := range []byte(strings.Join(frames, "")) {
		if _, ok := palette[ink]; !ok && ink != '.' && !isClothing(ink) {
			return fmt.Errorf("%q is not in the palette", ink)
		}
	}
	g.rows = append(g.rows, frames)
	return nil
}

// frame paints one of the grid's frames, wearing an outfit if it has clothes.
func (g *grid) frame(n int, wearing outfit) picture {
	p := newPicture(-g.anchorX, -g.anchorY, len(g.rows[0][n])-g.anchorX, len(g.rows)-g.anchorY)
	p.each(func(x, y int) { p.dot(x, y, wearing.ink(g.rows[y+g.anchorY][n][x+g.anchorX])) })
	if g.outline {
		return p.outlined()
	}
	return p
}

func (g *grid) frames() []picture {
	return series(len(g.rows[0]), func(n int) picture { return g.frame(n, "") })
}

func series(count int, paint func(n int) picture) []picture {
	frames := make([]picture, count)
	for n := range frames {
		frames[n] = paint(n)
	}
	return frames
}
