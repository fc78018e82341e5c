package assets

import (
	"slices"
	"testing"
)

func peak(s Sound) float32 { return max(slices.Max(s), -slices.Min(s)) }

func TestNoisesAreHeardAndNeitherClipNorClick(t *testing.T) {
	for noise := range Noises {
		s := noise.Synthesise(0)
		if loudest := peak(s); loudest < 0.05 || loudest > 1 {
			t.Errorf("noise %d peaks at %.2f", noise, loudest)
		}
		if s[0] != 0 || peak(s[len(s)-100:]) > 0.005 {
			t.Errorf("noise %d starts or stops abruptly", noise)
		}
		if slices.Equal(s, noise.Synthesise(1)) {
			t.Errorf("two takes of noise %d are the same", noise)
		}
	}
}

func TestRainIsQuietAndSteady(t *testing.T) {
	for piece := range slices.Chunk(Rain(), SampleRate/10) {
		if loudest := peak(piece); loudest < 0.03 || loudest > 0.3 {
			t.Fatalf("a tenth of a second of rain peaks at %.2f", loudest)
		}
	}
}
