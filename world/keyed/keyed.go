// Package keyed is randomness without state: a number depends only on who asks and for what,
// so neither the order of asking nor a save in between can change it.
package keyed

// A Key names one stream of random numbers.
type Key uint64

// New returns the key of one asker's stream in the world of a seed.
func New(seed, who uint64, stream string) Key {
	key := mix(mix(seed) ^ who)
	for i := range len(stream) {
		key = mix(key ^ uint64(stream[i]))
	}
	return Key(key)
}

// Uint64 returns the stream's number for a salt, such as a tick or a tile.
func (k Key) Uint64(salt uint64) uint64 { return mix(uint64(k) ^ mix(salt)) }

// IntN returns the stream's number for a salt, from 0 to n-1. n must be positive.
func (k Key) IntN(salt uint64, n int) int { return int(k.Uint64(salt) % uint64(n)) }

// mix is the SplitMix64 step.
func mix(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
