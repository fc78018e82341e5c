// Package sound mixes what is heard, and plays it if the machine can.
package sound

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
	"slices"
	"sync"

	"wheal/assets"
)

const (
	takes      = 4
	mostVoices = 16
	// leastGap keeps a crowd, or a game at ten times speed, from becoming a roar.
	leastGap   = assets.SampleRate / 12
	frameBytes = 2 * 4
	rainEasing = 8.0 / assets.SampleRate
)

// A Mixer is an endless stream of stereo float32 samples. It may be used from several goroutines.
type Mixer struct {
	noises [assets.Noises][takes]assets.Sound
	rain   assets.Sound

	mu                    sync.Mutex
	voices                []voice
	volume                float32
	rainWanted, rainLevel float32
	rainAt                int
}

type voice struct {
	noise       assets.Noise
	sound       assets.Sound
	played      int
	left, right float32
}

// NewMixer synthesises every sound, and returns a mixer whose volume is 0.
func NewMixer() *Mixer {
	m := &Mixer{rain: assets.Rain()}
	for noise := range assets.Noises {
		for take := range takes {
			m.noises[noise][take] = noise.Synthesise(take)
		}
	}
	return m
}

// SetLevels sets the volume of everything, and the loudness of the rain, both from 0 to 1.
func (m *Mixer) SetLevels(volume, rain float64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.volume, m.rainWanted = float32(volume*volume), float32(rain) // the ear hears ratios
}

// Play starts a noise, unless too much is sounding already. across runs from 0 on the left to 1.
func (m *Mixer) Play(noise assets.Noise, across, loudness float64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if len(m.voices) == mostVoices || slices.ContainsFunc(m.voices, func(v voice) bool { return v.noise == noise && v.played < leastGap }) {
		return
	}
	right, left := math.Sincos((0.15 + 0.7*across) * math.Pi / 2)
	m.voices = append(m.voices, voice{noise, m.noises[noise][rand.IntN(takes)], 0, float32(left * loudness), float32(right * loudness)})
}

func (m *Mixer) Read(buffer []byte) (n int, err error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for ; n+frameBytes <= len(buffer); n += frameBytes {
		for channel, sample := range m.next() {
			binary.LittleEndian.PutUint32(buffer[n+4*channel:], math.Float32bits(min(max(sample*m.volume, -1), 1)))
		}
	}
	m.voices = slices.DeleteFunc(m.voices, func(v voice) bool { return v.played == len(v.sound) })
	return n, nil
}

func (m *Mixer) next() [2]float32 {
	m.rainLevel += min(max(m.rainWanted-m.rainLevel, -rainEasing), rainEasing)
	m.rainAt = (m.rainAt + 1) % len(m.rain)
	// Each ear gets a different part of the rain, which puts it all around.
	left, right := m.rainLevel*m.rain[m.rainAt], m.rainLevel*m.rain[(m.rainAt+len(m.rain)/2)%len(m.rain)]
	for n := range m.voices {
		if v := &m.voices[n]; v.played < len(v.sound) {
			left, right = left+v.left*v.sound[v.played], right+v.right*v.sound[v.played]
			v.played++
		}
	}
	return [2]float32{left, right}
}
