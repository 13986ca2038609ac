package engine

import (
	"math/bits"
	"math/rand/v2"
)

// dice is one stream of chance. It is a plain value, so copying it forks it.
type dice struct {
	pcg rand.PCG
	rig *rig // set only during one update of [World.Futures]
}

func newDice(seed, stream uint64) dice {
	// Odd multipliers spread small seeds over the generator's whole state.
	var d dice
	d.pcg.Seed(seed*0x9e3779b97f4a7c15, (stream+1)*0xbf58476d1ce4e5b9)
	return d
}

// Fraction returns an even draw from [0, 1).
func (d *dice) Fraction() float64 { return fraction(d.pcg.Uint64()) }

func fraction(bits uint64) float64 { return float64(int64(bits>>11)) / (1 << 53) }

// Roll reports whether something with probability p happens.
func (d *dice) Roll(p float64) bool {
	if d.rig != nil {
		return d.rig.chance(p)
	}
	return fraction(d.pcg.Uint64()) < p
}

// Losses draws as [dice.chance] does, up to most times, and returns how many
// draws were lost. The first that would be won is left undrawn.
func (d *dice) Losses(p float64, most int) int {
	for lost := range most {
		before := d.pcg
		if fraction(d.pcg.Uint64()) < p {
			d.pcg = before
			return lost
		}
	}
	return most
}

// Below returns an even draw from 0 to n-1.
func (d *dice) Below(n int) int {
	if d.rig != nil {
		return d.rig.choose(n)
	}
	high, _ := bits.Mul64(d.pcg.Uint64(), uint64(n))
	return int(high)
}

// Between returns an even draw from least to most, ends included. Like the
// game's generator it tolerates a least that is one too high, and reports false
// beyond that. Either way the result is then least.
func (d *dice) Between(least, most int) (n int, ok bool) {
	if least >= most {
		return least, least <= most+1
	}
	if d.rig != nil {
		return d.rig.between(least, most), true
	}
	return least + d.Below(most-least+1), true
}

// Weighted returns the first of n options whose running total of weight reaches
// an even draw up to the whole total, or -1 if there is none. If every weight is
// zero, the first eligible option wins.
func (d *dice) Weighted(n int, option func(i int) (weight float32, eligible bool)) int {
	var total float32
	for i := range n {
		if weight, eligible := option(i); eligible {
			total += weight
		}
	}
	if d.rig != nil {
		return d.rig.weighted(n, total, option)
	}
	// The conversion stops a fused multiply-add, which some CPUs round differently.
	draw := float32(d.Fraction() * float64(total))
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
