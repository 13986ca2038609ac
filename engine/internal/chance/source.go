// Package chance makes the engine's random draws. A [Source] gives the same draws
// for a seed on every machine, and an [Enumerator] tries every outcome in turn.
package chance

import (
	"math/bits"
	"math/rand/v2"
)

// Source is one stream of chance. It is a plain value, so copying it forks it.
type Source struct {
	pcg rand.PCG
	all *Enumerator // takes the place of pcg while it is set
}

// New returns one of the streams that follow from a seed.
func New(seed, stream uint64) Source {
	// Odd multipliers spread small seeds over the generator's whole state.
	var s Source
	s.pcg.Seed(seed*0x9e3779b97f4a7c15, (stream+1)*0xbf58476d1ce4e5b9)
	return s
}

// Fraction returns an even draw from [0, 1).
func (s *Source) Fraction() float64 { return fraction(s.pcg.Uint64()) }

func fraction(bits uint64) float64 { return float64(int64(bits>>11)) / (1 << 53) }

// Roll reports whether something with probability p happens.
func (s *Source) Roll(p float64) bool {
	if s.all != nil {
		return s.all.roll(p)
	}
	return fraction(s.pcg.Uint64()) < p
}

// Losses draws as [Source.Roll] does, up to most times, and returns how many
// draws were lost. The first that would be won is left undrawn.
func (s *Source) Losses(p float64, most int) int {
	for lost := range most {
		before := s.pcg
		if fraction(s.pcg.Uint64()) < p {
			s.pcg = before
			return lost
		}
	}
	return most
}

// Below returns an even draw from 0 to n-1.
func (s *Source) Below(n int) int {
	if s.all != nil {
		return s.all.choose(n)
	}
	high, _ := bits.Mul64(s.pcg.Uint64(), uint64(n))
	return int(high)
}

// Between returns an even draw from least to most, ends included. Like the
// game's generator it tolerates a least that is one too high, and reports false
// beyond that. Either way the result is then least.
func (s *Source) Between(least, most int) (n int, ok bool) {
	if least >= most {
		return least, least <= most+1
	}
	if s.all != nil {
		return s.all.between(least, most), true
	}
	return least + s.Below(most-least+1), true
}

// Option describes the ith option of a weighted draw.
type Option func(i int) (weight float32, eligible bool)

func totalWeight(n int, option Option) (total float32) {
	for i := range n {
		if weight, eligible := option(i); eligible {
			total += weight
		}
	}
	return total
}

// Weighted returns the first of n options whose running total of weight reaches
// an even draw up to the whole total, or -1 if there is none. If every weight is
// zero, the first eligible option wins.
func (s *Source) Weighted(n int, option Option) int {
	if s.all != nil {
		return s.all.weighted(n, option)
	}
	// The conversion stops a fused multiply-add, which some CPUs round differently.
	draw := float32(s.Fraction() * float64(totalWeight(n, option)))
	var sum float32
	for i := range n {
		if weight, eligible := option(i); eligible {
			sum += weight
			if sum >= draw {
				return i
			}
		}
	}
	return -1
}

// Use makes an enumerator decide the draws, until it is called with nil.
func (s *Source) Use(all *Enumerator) { s.all = all }
