package assets

import (
	"strings"
	"testing"
	"testing/fstest"
)

func TestSpritesAreDrawnAndDoNotTouch(t *testing.T) {
	atlas, err := NewAtlas()
	if err != nil {
		t.Fatal(err)
	}
	var packed []Sprite
	for name, frames := range atlas.sprites {
		for n, s := range frames {
			inked, frame := false, picture{atlas.Image}
			for y := s.Source.Min.Y; y < s.Source.Max.Y; y++ {
				for x := s.Source.Min.X; x < s.Source.Max.X; x++ {
					inked = inked || frame.has(x, y)
				}
			}
			if !inked {
				t.Errorf("frame %d of %s is blank", n, name)
			}
			for _, other := range packed {
				if s.Source.Inset(-1).Overlaps(other.Source) {
					t.Errorf("frame %d of %s touches another sprite", n, name)
				}
			}
			packed = append(packed, s)
		}
	}
}

func TestOutfitsAreCompleteAndDiffer(t *testing.T) {
	shirts := map[outfit]bool{}
	for _, o := range outfits {
		for char := byte('A'); isClothing(char); char++ {
			if _, ok := palette[o.ink(char)]; !ok {
				t.Errorf("outfit %s has no colour for %c", o, char)
			}
		}
		shirts[o[:1]] = true
	}
	if len(shirts) != len(outfits) {
		t.Errorf("%d outfits share %d shirts", len(outfits), len(shirts))
	}
}

func TestBadGridsAreRefusedByLine(t *testing.T) {
	for text, want := range map[string]string{
		"ww":              "art/x.txt:1: pixels come before",
		"@a 0 0\nww\nw":   "art/x.txt:3: the row is not the same shape",
		"@a 0 0\n\nw?":    "art/x.txt:3: '?' is not in the palette",
		"@a left top\nww": "art/x.txt:1: expected integer",
	} {
		_, err := readGrids(fstest.MapFS{"art/x.txt": {Data: []byte(text)}})
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q gave %v, want %s", text, err, want)
		}
	}
}
