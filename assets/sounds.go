package assets

import (
	"math"
	"math/cmplx"
)

// SampleRate is the samples in a second of sound.
const SampleRate = 44100

// A Sound is one channel of samples, from -1 to 1.
type Sound []float32

// A Noise names a short sound.
type Noise int

// The noises.
const (
	Pick Noise = iota
	Spade
	Hammer
	Crumble
	Knock
	Blow
	Flutter
	Chop
	Stamp
	Creak
	CaveIn
	Coins
	Bell
	Splash
	Drip
	PumpStroke
	Winding
	Wheels
	Rattle
	Loading
	Tipping
	ShipsBell
	Chime
	Blast
	Gutter
	Noises // counts them
)

// A partial is one of the tones with which a struck thing rings.
type partial struct{ hertz, loudness, seconds float64 }

// A ringing is a tone that dies away. It is a point that spirals in to zero, whose real part is the cosine and whose
// imaginary part is the sine. A sample then costs one multiplication, which keeps the game quick to start.
type ringing struct{ at, turn complex128 }

func (p partial) strike(pitch float64) ringing {
	rate := complex(-1/p.seconds, 2*math.Pi*p.hertz*pitch)
	return ringing{at: complex(p.loudness, 0), turn: cmplx.Exp(rate / SampleRate)}
}

func (r *ringing) next() complex128 {
	at := r.at
	r.at *= r.turn
	return at
}

// recipes make each noise out of tones and a burst of hiss, which all die away.
var recipes = [Noises]struct {
	tones  []partial
	hiss   partial // its pitch is the highest that it holds
	rattle float64 // times a second that the hiss swells
	echo   float64 // seconds
}{
	Pick:       {tones: []partial{{1870, 0.16, 0.035}, {2930, 0.1, 0.025}, {4410, 0.05, 0.015}, {210, 0.2, 0.02}}, hiss: partial{5000, 0.35, 0.012}},
	Spade:      {tones: []partial{{120, 0.25, 0.03}}, hiss: partial{1500, 0.6, 0.045}},
	Hammer:     {tones: []partial{{310, 0.3, 0.028}, {540, 0.18, 0.02}, {1130, 0.08, 0.012}}, hiss: partial{2500, 0.35, 0.007}},
	Crumble:    {tones: []partial{{75, 0.25, 0.06}}, hiss: partial{900, 0.9, 0.11}, rattle: 23},
	Knock:      {tones: []partial{{98, 0.4, 0.07}, {163, 0.25, 0.05}, {392, 0.14, 0.03}}, hiss: partial{700, 0.5, 0.008}, echo: 0.17},
	Blow:       {tones: []partial{{62, 0.5, 0.09}, {139, 0.2, 0.05}}, hiss: partial{1100, 0.8, 0.03}},
	Flutter:    {hiss: partial{1800, 0.3, 0.12}, rattle: 17},
	Chop:       {tones: []partial{{230, 0.3, 0.03}, {720, 0.16, 0.018}}, hiss: partial{3200, 0.45, 0.014}},
	Stamp:      {tones: []partial{{88, 0.25, 0.04}, {460, 0.07, 0.02}}, hiss: partial{1300, 0.35, 0.02}},
	Creak:      {tones: []partial{{171, 0.12, 0.2}, {183, 0.12, 0.2}, {517, 0.05, 0.15}, {548, 0.05, 0.15}}, hiss: partial{600, 0.6, 0.2}, rattle: 31},
	CaveIn:     {tones: []partial{{44, 0.3, 0.3}, {67, 0.2, 0.2}}, hiss: partial{420, 1.6, 0.35}, rattle: 9},
	Coins:      {tones: []partial{{2640, 0.1, 0.05}, {3960, 0.08, 0.04}, {5590, 0.05, 0.03}}, hiss: partial{7000, 0.1, 0.004}, echo: 0.07},
	Splash:     {tones: []partial{{190, 0.14, 0.05}, {430, 0.08, 0.04}}, hiss: partial{3400, 0.5, 0.1}, rattle: 13},
	Drip:       {tones: []partial{{1320, 0.1, 0.018}, {1990, 0.05, 0.012}}, hiss: partial{3000, 0.04, 0.003}, echo: 0.13},
	PumpStroke: {tones: []partial{{58, 0.22, 0.09}, {147, 0.07, 0.05}}, hiss: partial{800, 0.4, 0.14}, rattle: 4},
	Winding:    {tones: []partial{{233, 0.05, 0.07}, {247, 0.05, 0.07}, {910, 0.05, 0.012}}, hiss: partial{1000, 0.2, 0.06}, rattle: 27},
	Wheels:     {tones: []partial{{96, 0.13, 0.05}, {1240, 0.05, 0.014}, {1710, 0.03, 0.01}}, hiss: partial{500, 0.4, 0.05}, echo: 0.09},
	Rattle:     {tones: []partial{{205, 0.09, 0.04}, {340, 0.05, 0.03}}, hiss: partial{1700, 0.35, 0.08}, rattle: 29},
	Loading:    {tones: []partial{{142, 0.18, 0.04}, {615, 0.05, 0.05}}, hiss: partial{1400, 0.35, 0.03}},
	Tipping:    {tones: []partial{{68, 0.2, 0.1}, {505, 0.04, 0.06}}, hiss: partial{1250, 0.65, 0.16}, rattle: 19},
	ShipsBell:  {tones: []partial{{1046, 0.1, 0.16}, {1568, 0.06, 0.12}, {2510, 0.04, 0.07}}, hiss: partial{5000, 0.08, 0.003}, echo: 0.28},
	Chime:      {tones: []partial{{523, 0.09, 0.22}, {659, 0.07, 0.2}, {784, 0.06, 0.18}}, hiss: partial{3000, 0.02, 0.003}},
	Blast:      {tones: []partial{{49, 0.3, 0.12}, {83, 0.15, 0.07}}, hiss: partial{1900, 0.7, 0.07}, echo: 0.21},
	Gutter:     {hiss: partial{650, 0.6, 0.13}, rattle: 7},
	Bell:       {tones: []partial{{392, 0.16, 0.5}, {784, 0.14, 0.35}, {932, 0.09, 0.28}, {1175, 0.06, 0.2}, {1580, 0.05, 0.1}}, hiss: partial{4000, 0.15, 0.004}},
}

// Synthesise returns one take of a noise. Takes differ a little in pitch, so that blows do not drone.
func (n Noise) Synthesise(take int) Sound {
	const lifetimes, attack, echoShare = 7, 0.001, 0.35
	recipe, pitch := recipes[n], 0.92+0.16*Chance(int(n), take, 0)
	longest := recipe.hiss.seconds
	for _, tone := range recipe.tones {
		longest = max(longest, tone.seconds)
	}
	sound := make(Sound, int((longest*lifetimes+recipe.echo*5)*SampleRate))
	hiss, delay := newHiss(recipe.hiss.hertz*pitch, take), int(recipe.echo*SampleRate)
	// Squaring the swell doubles its rate, and the speed at which it dies.
	swelling := partial{recipe.rattle / 2, 1, recipe.hiss.seconds * 2}.strike(1)
	var tones []ringing
	for _, tone := range recipe.tones {
		tones = append(tones, tone.strike(pitch))
	}
	for i := range sound {
		swell := real(swelling.next())
		sample := hiss() * swell * swell * recipe.hiss.loudness
		for n := range tones {
			sample += imag(tones[n].next())
		}
		sound[i] = float32(sample * min(1, float64(i)/(attack*SampleRate)))
		if delay > 0 && i >= delay {
			sound[i] += echoShare * sound[i-delay]
		}
	}
	return sound
}

// newHiss returns a source of noise with the pitches above a limit muffled.
func newHiss(hertz float64, salt int) func() float64 {
	follow, level, i := 1-math.Exp(-2*math.Pi*hertz/SampleRate), 0.0, 0
	return func() float64 {
		i++
		level += follow * (2*Chance(i, salt, 15) - 1 - level)
		return level
	}
}

// Rain returns some seconds of hiss and patter that can be played round and round.
func Rain() Sound {
	const seconds, drops, dropSamples = 5, 260, SampleRate / 60
	sound, high, low := make(Sound, seconds*SampleRate), newHiss(4200, 1), newHiss(350, 2)
	for i := range sound {
		sound[i] = float32(0.07*high() + 0.14*low())
	}
	for drop := range drops {
		start := Scatter(drop, 0, 16) % len(sound)
		tone := partial{900 + 2600*Chance(drop, 1, 16), 0.05 * Chance(drop, 2, 16), 0.003}.strike(1)
		for i := range dropSamples {
			sound[(start+i)%len(sound)] += float32(imag(tone.next()))
		}
	}
	return sound
}
