package sound

import (
	"encoding/binary"
	"math"
	"testing"

	"wheal/assets"
)

// listen returns the loudest sample in each ear over the next two seconds.
func listen(t *testing.T, m *Mixer) (left, right float64) {
	t.Helper()
	samples := make([][2]float32, 2*assets.SampleRate)
	if err := binary.Read(m, binary.LittleEndian, samples); err != nil {
		t.Fatal(err)
	}
	for _, s := range samples {
		left, right = max(left, math.Abs(float64(s[0]))), max(right, math.Abs(float64(s[1])))
	}
	return left, right
}

func TestANoiseIsHeardOnItsSideAndEnds(t *testing.T) {
	m := NewMixer()
	m.SetLevels(1, 0)
	m.Play(assets.Knock, 0, 1)
	if left, right := listen(t, m); right == 0 || left < 2*right {
		t.Errorf("a knock on the left is heard at %.2f and %.2f", left, right)
	}
	if left, right := listen(t, m); left+right != 0 {
		t.Errorf("afterwards there is still sound, at %.3f and %.3f", left, right)
	}
}

func TestACrowdIsNoLouderThanOne(t *testing.T) {
	m := NewMixer()
	m.SetLevels(1, 0)
	for range 200 {
		m.Play(assets.Pick, 0.5, 1)
	}
	if left, _ := listen(t, m); left == 0 || left > 0.6 {
		t.Errorf("two hundred picks peak at %.2f", left)
	}
}

func TestRainIsHeardUnlessTheVolumeIsOff(t *testing.T) {
	m := NewMixer()
	for _, volume := range []float64{1, 0} {
		m.SetLevels(volume, 1)
		if left, _ := listen(t, m); (left > 0) != (volume > 0) {
			t.Errorf("at volume %v the rain peaks at %.2f", volume, left)
		}
	}
}
