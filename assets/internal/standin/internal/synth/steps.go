package main

import "math/rand/v2"

// A footstep is the weight of a small body, and whatever the ground adds.

func thump(length, pitch float64) signal {
	return tone(length, curve{1.5 * pitch, pitch, 0.85 * pitch, 0.8 * pitch}, 1, 0.25).struck()
}

// knock rings briefly at each of an object's own frequencies, the higher for less long.
func knock(length float64, modes ...float64) (s signal) {
	for i, mode := range modes {
		weaker := 1 / (1 + 0.45*float64(i))
		s = s.plus(0, weaker, tone(length*weaker, curve{mode}, 1).struck())
	}
	return s
}

func bubble(length, pitch float64) signal {
	return tone(length, curve{pitch, 1.35 * pitch, 2.3 * pitch}, 1).struck()
}

func pawStep(r *rand.Rand) signal {
	return thump(0.07, 210).plus(0, 0.6, hiss(r, 0.05, curve{1100, 700}, 900).struck())
}

func thudStep(r *rand.Rand) signal {
	return thump(0.12, 130).plus(0, 0.45, hiss(r, 0.07, curve{480, 300}, 400).struck())
}

func sandyStep(r *rand.Rand) signal {
	return grains(r, 0.13, 3000, curve{2400, 1600}, 2200).shaped(curve{0.7, 1, 0.4, 0.15, 0}).
		plus(0, 0.9, thump(0.07, 160))
}

func grassyStep(r *rand.Rand) signal {
	return grains(r, 0.16, 1300, curve{3300, 4600, 3700}, 3000).shaped(curve{0.6, 1, 0.45, 0.3, 0}).
		plus(0, 0.9, thump(0.08, 140))
}

func snowyStep(r *rand.Rand) signal {
	return grains(r, 0.19, 420, curve{900, 1400, 1750}, 700).shaped(curve{0.7, 1, 0.9, 0.5, 0}).
		plus(0, 0.3, hiss(r, 0.17, curve{3200}, 2500).shaped(curve{0.6, 1, 0.4, 0})).plus(0, 0.7, thump(0.08, 120))
}

func stoneStep(r *rand.Rand) signal {
	return knock(0.045, 1150, 1930, 3100).plus(0, 1, hiss(r, 0.05, curve{2800, 2000}, 2600).struck()).
		plus(0, 0.7, thump(0.06, 220))
}

func woodyStep(r *rand.Rand) signal {
	return knock(0.13, 235, 410, 690, 1130).plus(0, 0.5, hiss(r, 0.025, curve{1700}, 1500).struck())
}

func gravel(r *rand.Rand) signal {
	return grains(r, 0.17, 700, curve{1900, 1100}, 1800).shaped(curve{1, 0.7, 0.3, 0.1, 0}).plus(0, 1.5, thump(0.1, 135))
}

func slosh(r *rand.Rand) signal {
	s := hiss(r, 0.36, curve{650, 1700, 1300, 800}, 1000).shaped(curve{0.4, 1, 0.55, 0.3, 0})
	for range 10 {
		s = s.plus(0.28*r.Float64(), 0.5+0.6*r.Float64(), bubble(0.06, 450+900*r.Float64()))
	}
	return s
}
