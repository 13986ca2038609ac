package main

import "math/rand/v2"

func hop(*rand.Rand) signal {
	return tone(0.12, curve{250, 340, 560, 800}, 1, 0.2, 0.05).shaped(curve{0.8, 1, 0.7, 0})
}

func swoop(*rand.Rand) signal {
	return tone(0.24, curve{330, 260, 330, 540, 880}, 1, 0.2, 0.05).shaped(curve{0.7, 1, 0.9, 0.6, 0})
}

func plop(r *rand.Rand) signal {
	return bubble(0.17, 340).plus(0, 0.3, hiss(r, 0.3, curve{2600, 1500}, 2200).struck()).
		plus(0.11, 0.3, bubble(0.08, 820)).plus(0.19, 0.18, bubble(0.07, 1150))
}

func chime(length, pitch float64) signal {
	return tone(length, curve{pitch}, 1, 0.25, 0.1).struck()
}

// gift is a rising run of bells.
func gift(*rand.Rand) (s signal) {
	for i, pitch := range []float64{587, 740, 880, 1175} {
		s = s.plus(0.07*float64(i), 1, chime(0.45, pitch))
	}
	return s
}

// refusal is two dull notes, falling.
func refusal(*rand.Rand) signal {
	note := func(length, pitch float64) signal {
		return tone(length, curve{pitch, 0.97 * pitch}, 1, 0, 0.3, 0, 0.12).shaped(curve{1, 0.9, 0.6, 0})
	}
	return note(0.09, 294).plus(0.1, 1, note(0.16, 208))
}

// coin is a small disc of metal that lands and bounces once.
func coin(*rand.Rand) signal {
	return knock(0.16, 1760, 2840, 4710).plus(0.06, 1, knock(0.34, 2350, 3790, 6280))
}

// snip is two strokes of the blades, each sliding and then meeting.
func snip(r *rand.Rand) signal {
	stroke := func() signal {
		return hiss(r, 0.07, curve{3200, 5800}, 1400).shaped(curve{0.4, 0.7, 1, 0.5}).
			plus(0.06, 1.6, knock(0.05, 2450, 3900, 6100))
	}
	return stroke().plus(0.17, 0.9, stroke())
}

// crunch is a bite that snaps a carrot, and two softer chews.
func crunch(r *rand.Rand) signal {
	chew := func(length, pitch float64) signal {
		return grains(r, length, 900, curve{pitch, 0.6 * pitch}, 1500).shaped(curve{1, 0.8, 0.3, 0}).
			plus(0, 0.8, thump(0.07, 150))
	}
	return chew(0.11, 2600).plus(0, 0.7, knock(0.03, 980, 1720)).
		plus(0.15, 0.6, chew(0.1, 1700)).plus(0.29, 0.4, chew(0.1, 1300))
}
