package assets

import (
	"math"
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

func TestARingingKeepsItsPitchAndDiesAwayInItsTime(t *testing.T) {
	const hertz, loudness, seconds, pitch = 392, 0.16, 0.5, 1.05
	tone := partial{hertz, loudness, seconds}.strike(pitch)
	for i := range 4 * SampleRate {
		at := float64(i) / SampleRate
		want := loudness * math.Sin(2*math.Pi*hertz*pitch*at) * math.Exp(-at/seconds)
		if got := imag(tone.next()); math.Abs(got-want) > 1e-9 {
			t.Fatalf("sample %d is %v, want %v", i, got, want)
		}
	}
}
