package main

import (
	"math"
	"math/rand/v2"
)

const rate = 22050

// signal is mono sound at rate. Times are in seconds and frequencies in hertz.
type signal []float64

// curve passes smoothly through its values, which are evenly spaced over a sound.
type curve []float64

// at takes the share of the sound that has passed.
func (c curve) at(share float64) float64 {
	x := share * float64(len(c)-1)
	i := int(x)
	p := func(j int) float64 { return c[max(0, min(len(c)-1, i+j))] }
	t := x - float64(i)
	// A Catmull-Rom spline.
	return p(0) + t/2*(p(1)-p(-1)+t*(2*p(-1)-5*p(0)+4*p(1)-p(2)+t*(3*(p(0)-p(1))+p(2)-p(-1))))
}

// generate calls f for each sample, with the time and the share that has passed.
func generate(length float64, f func(t, share float64) float64) signal {
	s := make(signal, int(length*rate))
	for i := range s {
		s[i] = f(float64(i)/rate, float64(i)/float64(len(s)))
	}
	return s
}

// plus mixes in another signal, from a time on.
func (s signal) plus(start, gain float64, other signal) signal {
	from := int(start * rate)
	s = append(s, make(signal, max(0, from+len(other)-len(s)))...)
	for i, v := range other {
		s[from+i] += gain * v
	}
	return s
}

// shaped scales the signal along a curve, and eases both of its ends to zero.
func (s signal) shaped(loudness curve) signal {
	const easeIn, easeOut = 0.0015 * rate, 0.008 * rate
	for i := range s {
		ease := min(1, float64(i)/easeIn, float64(len(s)-1-i)/easeOut)
		s[i] *= max(0, loudness.at(float64(i)/float64(len(s)))) * (1 - math.Cos(math.Pi*ease)) / 2
	}
	return s
}

// struck makes the signal die away by 50 dB over its length.
func (s signal) struck() signal {
	for i := range s {
		s[i] *= math.Exp(-5.75 * float64(i) / float64(len(s)))
	}
	return s.shaped(curve{1})
}

// resonated returns the part of the signal within a band, which may move.
func (s signal) resonated(centre curve, width float64) signal {
	out := make(signal, len(s))
	var band, low float64 // a state-variable filter, which stays stable as it is retuned
	for i, v := range s {
		f := centre.at(float64(i) / float64(len(s)))
		g, damping := math.Tan(math.Pi*f/rate), width/f
		b := (band + g*(v-low)) / (1 + g*(g+damping))
		band, low = 2*b-band, low+2*g*b
		out[i] = damping * b
	}
	return out
}

// loudest returns the root mean square of the loudest 50 ms.
func (s signal) loudest() float64 {
	const span = rate / 20
	var sum, most float64
	for i, v := range s {
		sum += v * v
		if i >= span {
			sum -= s[i-span] * s[i-span]
		}
		most = max(most, sum)
	}
	return math.Sqrt(most / span)
}

// levelled scales the signal so that its loudest part has a level.
func (s signal) levelled(level float64) signal { return signal{}.plus(0, level/s.loudest(), s) }

// finish removes any offset and sets the loudness.
func (s signal) finish(decibels float64) signal {
	var mean float64
	for i, v := range s {
		mean += (v - mean) * 2 * math.Pi * 30 / rate
		s[i] -= mean
	}
	return s.shaped(curve{1}).levelled(math.Pow(10, decibels/20))
}

// tone is a gliding note with the given strengths of harmonic.
func tone(length float64, pitch curve, harmonics ...float64) signal {
	var phase float64
	return generate(length, func(_, share float64) (v float64) {
		phase += 2 * math.Pi * pitch.at(share) / rate
		for i, strength := range harmonics {
			v += strength * math.Sin(float64(i+1)*phase)
		}
		return v
	})
}

// hiss is noise in a band, about as loud as a tone.
func hiss(r *rand.Rand, length float64, centre curve, width float64) signal {
	noise := generate(length, func(_, _ float64) float64 { return r.NormFloat64() })
	return noise.resonated(centre, width).resonated(centre, 2*width).levelled(0.7)
}

// grains is a scatter of tiny cracks, so many a second, in a band.
func grains(r *rand.Rand, length, density float64, centre curve, width float64) signal {
	cracks := generate(length, func(_, _ float64) float64 {
		if r.Float64() < density/rate {
			return 2*r.Float64() - 1
		}
		return 0
	})
	return cracks.resonated(centre, width).resonated(centre, 2*width).levelled(0.7)
}
