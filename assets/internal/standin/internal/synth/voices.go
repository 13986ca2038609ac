package main

import (
	"math"
	"math/rand/v2"
)

// call is one utterance, made as a throat makes it: a buzz and some breath,
// coloured by the resonances of a mouth that opens and closes.
type call struct {
	length   float64
	pitch    curve
	loudness curve
	formants []formant
	tilt     float64 // how fast the harmonics weaken: 0.5 is harsh and 2 is soft
	breath   float64 // noise, against the buzz
	jitter   float64 // unsteadiness of the pitch, as a share of it
	growl    float64 // how much every second pulse differs, which sounds rough
	quaver   float64 // shakes a second
	shake    float64 // their depth, from 0 to 1
}

// formant is one resonance of the mouth.
type formant struct {
	centre curve
	width  float64
	gain   curve
}

func (c call) sound(r *rand.Rand) signal {
	source := c.buzz(r)
	var s signal
	for _, f := range c.formants {
		s = s.plus(0, 1, source.resonated(f.centre, f.width).shaped(f.gain))
	}
	return s.shaped(c.loudness).levelled(1)
}

func (c call) buzz(r *rand.Rand) signal {
	const top = 0.45 * rate // harmonics fade out towards here, so that none folds back
	var phase, drift float64
	return generate(c.length, func(t, share float64) (v float64) {
		drift += 0.01 * (14*r.NormFloat64() - drift) // wanders by about 1 either way
		shake := c.shake * math.Cos(2*math.Pi*c.quaver*t)
		pitch := c.pitch.at(share) * (1 + c.jitter*drift + 0.07*shake)
		phase += 2 * math.Pi * pitch / rate
		for n := 1.0; n*pitch < top; n++ {
			v += math.Sin(n*phase) * math.Pow(n, -c.tilt) * min(1, (top-n*pitch)/2000)
		}
		v += c.breath * r.NormFloat64() * (1 + 0.6*math.Cos(phase))
		return v * (1 + c.growl*math.Sin(phase/2)) * (1 + shake)
	})
}

// meow goes from a closed "m" through "ee" and "ah" to "oo", rising and then falling.
func meow(r *rand.Rand) signal {
	return call{
		length: 0.72, pitch: curve{520, 690, 770, 765, 720, 640, 540, 450},
		loudness: curve{0.35, 0.7, 1, 1, 0.9, 0.7, 0.4, 0},
		tilt:     0.9, breath: 0.05, jitter: 0.006, quaver: 7, shake: 0.06,
		formants: []formant{
			{curve{520, 750, 1250, 1500, 1350, 1000, 750, 600}, 300, curve{0.7, 0.6, 1, 1, 1, 1, 1, 1}},
			{curve{2700, 3000, 2700, 2250, 1950, 1600, 1300, 1150}, 380, curve{0.1, 1.1, 1.3, 1.2, 1, 0.8, 0.5, 0.3}},
			{curve{4200, 4300, 3900, 3600, 3400}, 600, curve{0.1, 0.8, 0.6, 0.2, 0}},
		},
	}.sound(r)
}

// bark is a rough "wuff": the mouth and the pitch snap up together and drop.
func bark(r *rand.Rand) signal {
	return call{
		length: 0.23, pitch: curve{300, 490, 480, 400, 300, 230, 200}, loudness: curve{0.45, 1, 0.9, 0.55, 0.22, 0.08, 0},
		tilt: 0.8, breath: 0.75, jitter: 0.035, growl: 0.55,
		formants: []formant{
			{curve{450, 850, 820, 620, 460, 400}, 220, curve{1}},
			{curve{1000, 1500, 1450, 1150, 950, 900}, 280, curve{0.5, 1, 0.8, 0.4, 0.2}},
			{curve{2400, 2700, 2500, 2300}, 450, curve{0.4, 0.45, 0.15, 0.05}},
		},
	}.sound(r)
}

// pant is a breath out and a lighter breath in. A petted dog plays it twice, 400 ms apart.
func pant(r *rand.Rand) signal {
	breath := func(length, size float64) signal {
		return hiss(r, length, curve{850 * size, 950 * size, 800 * size}, 300).
			plus(0, 0.8, hiss(r, length, curve{1550 * size, 1450 * size}, 350)).
			plus(0, 0.35, hiss(r, length, curve{2700 * size}, 700)).
			shaped(curve{0.3, 1, 0.75, 0.35, 0})
	}
	return breath(0.11, 1).plus(0.12, 0.4, breath(0.07, 1.25)).plus(0.2, 0.9, breath(0.11, 0.96)).
		plus(0.32, 0.35, breath(0.07, 1.2))
}

// chirrup is two small, contented, rising hums.
func chirrup(r *rand.Rand) signal {
	hum := func(length float64, pitch curve) signal {
		return call{
			length: length, pitch: pitch, loudness: curve{0.4, 1, 0.8, 0}, tilt: 1.3, breath: 0.12, jitter: 0.01,
			quaver: 32, shake: 0.3,
			formants: []formant{{curve{500, 800, 650}, 300, curve{1}}, {curve{1700, 2100}, 400, curve{0.6}}},
		}.sound(r)
	}
	return hum(0.11, curve{330, 400, 390}).plus(0.14, 1, hum(0.19, curve{380, 470, 590, 570}))
}

// cluck is "buk, buk, b-kaw".
func cluck(r *rand.Rand) signal {
	buk := func(length float64, pitch, loudness curve) signal {
		return call{
			length: length, pitch: pitch, loudness: loudness, tilt: 0.7, breath: 0.25, jitter: 0.025, growl: 0.3,
			formants: []formant{
				{curve{600, 950, 900, 650}, 200, curve{1}}, {curve{1200, 1600, 1500, 1250}, 260, curve{0.8}},
				{curve{2900}, 500, curve{0.3}},
			},
		}.sound(r)
	}
	short := curve{0.7, 1, 0.45, 0}
	return buk(0.065, curve{300, 400, 290}, short).plus(0.14, 0.9, buk(0.065, curve{310, 420, 300}, short)).
		plus(0.28, 0.8, buk(0.05, curve{330, 400, 340}, short)).
		plus(0.35, 1.1, buk(0.2, curve{480, 690, 680, 640, 520}, curve{0.6, 1, 0.8, 0.6, 0}))
}

// quack is two harsh, nasal calls, the second a little lower.
func quack(r *rand.Rand) signal {
	one := func(pitch float64) signal {
		return call{
			length: 0.19, pitch: curve{0.9 * pitch, 1.08 * pitch, pitch, 0.78 * pitch}, loudness: curve{0.4, 1, 0.95, 0.7, 0},
			tilt: 0.35, breath: 0.5, jitter: 0.02, growl: 0.2,
			formants: []formant{
				{curve{700, 1100, 1100, 900}, 170, curve{1}}, {curve{1300, 1850, 1900, 1650}, 220, curve{1.1}},
				{curve{2500, 2800, 2600}, 300, curve{0.7}},
			},
		}.sound(r)
	}
	return one(245).plus(0.25, 0.85, one(225))
}

// moo opens slowly from a hum, and sags at the end.
func moo(r *rand.Rand) signal {
	return call{
		length: 1.15, pitch: curve{98, 116, 142, 150, 148, 140, 122, 92},
		loudness: curve{0.35, 0.55, 0.9, 1, 1, 0.85, 0.5, 0},
		tilt:     0.8, breath: 0.1, jitter: 0.008, growl: 0.12,
		formants: []formant{
			{curve{220, 250, 400, 480, 470, 420, 330, 260}, 110, curve{1}},
			{curve{700, 720, 820, 920, 900, 800, 700}, 140, curve{0.05, 0.2, 0.9, 1, 0.9, 0.6, 0.2}},
			{curve{2100, 2300, 2100}, 300, curve{0, 0.1, 0.35, 0.3, 0.1, 0}},
		},
	}.sound(r)
}

// goatBleat is a thin, fast-shaking "meh".
func goatBleat(r *rand.Rand) signal {
	return call{
		length: 0.65, pitch: curve{330, 395, 390, 375, 360, 310}, loudness: curve{0.4, 1, 0.95, 0.85, 0.6, 0},
		tilt: 0.6, breath: 0.25, jitter: 0.012, growl: 0.15, quaver: 13, shake: 0.65,
		formants: []formant{
			{curve{400, 760, 780, 760, 700}, 180, curve{1}}, {curve{1800, 2200, 2150, 2050}, 260, curve{0.3, 1.3, 1.2, 1}},
			{curve{3200}, 400, curve{0.1, 0.7, 0.5}},
		},
	}.sound(r)
}

// sheepBleat is a rounder, slower "baa".
func sheepBleat(r *rand.Rand) signal {
	return call{
		length: 0.8, pitch: curve{215, 262, 260, 252, 240, 205}, loudness: curve{0.5, 1, 1, 0.85, 0.55, 0},
		tilt: 0.7, breath: 0.3, jitter: 0.012, growl: 0.25, quaver: 8.5, shake: 0.5,
		formants: []formant{
			{curve{450, 850, 880, 860, 820, 720}, 170, curve{1}},
			{curve{1200, 1600, 1620, 1550, 1450}, 220, curve{0.5, 1.1, 1, 0.8}}, {curve{2700}, 350, curve{0.45}},
		},
	}.sound(r)
}

// oink is two grunts, low enough that the single pulses are heard.
func oink(r *rand.Rand) signal {
	grunt := func(length float64, pitch curve) signal {
		return call{
			length: length, pitch: pitch, loudness: curve{0.5, 1, 0.9, 0.6, 0}, tilt: 0.45, breath: 0.9,
			jitter: 0.07, growl: 0.6,
			formants: []formant{
				{curve{380, 540, 480, 330}, 130, curve{1}}, {curve{850, 1050, 1600, 1950}, 200, curve{0.8}},
				{curve{2500, 2700}, 350, curve{0.25}},
			},
		}.sound(r)
	}
	return grunt(0.15, curve{75, 120, 85}).plus(0.21, 1, grunt(0.23, curve{85, 150, 165, 95}))
}

// squeak is a sniff and two tiny peeps.
func squeak(r *rand.Rand) signal {
	peep := func(length float64, pitch curve) signal {
		return tone(length, pitch, 1, 0.3, 0.08).shaped(curve{0.2, 1, 0.7, 0})
	}
	return hiss(r, 0.04, curve{3500, 4500}, 1500).shaped(curve{0.2, 0.3, 0}).
		plus(0.03, 1, peep(0.07, curve{1400, 1950, 1750})).plus(0.14, 0.8, peep(0.1, curve{1500, 2150, 2100, 1650}))
}

// boom is the ostrich's hollow "hoo, hoo, hoooo", made with the beak shut.
func boom(r *rand.Rand) signal {
	hoo := func(length float64) signal {
		return call{
			length: length, pitch: curve{140, 178, 174, 135}, loudness: curve{0.3, 1, 0.85, 0}, tilt: 1.1, breath: 0.15,
			jitter: 0.008, growl: 0.1,
			formants: []formant{{curve{260, 340, 280}, 130, curve{1}}, {curve{650, 720, 620}, 160, curve{0.35}}},
		}.sound(r)
	}
	return hoo(0.17).plus(0.22, 1, hoo(0.17)).plus(0.44, 1.1, hoo(0.45))
}
