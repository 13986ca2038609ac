package xcf

import "math"

// rgb is a colour's three channels: from 0 to 1, or else L, a and b.
type rgb [3]float32

func (c rgb) least() float32 { return min(c[0], c[1], c[2]) }

func (c rgb) most() float32 { return max(c[0], c[1], c[2]) }

func (c rgb) spread() float32 { return c.most() - c.least() }

func (c rgb) each(f func(float32) float32) rgb { return rgb{f(c[0]), f(c[1]), f(c[2])} }

func (c rgb) towards(to rgb, by float32) rgb {
	return rgb{c[0] + (to[0]-c[0])*by, c[1] + (to[1]-c[1])*by, c[2] + (to[2]-c[2])*by}
}

// of converts a linear colour into the space.
func (s space) of(c rgb) rgb {
	switch s {
	case stored:
		return c.each(storedValue)
	case lab:
		return toLab(c)
	default:
		return c
	}
}

func (s space) toLinear(c rgb) rgb {
	switch s {
	case stored:
		return c.each(linearValue)
	case lab:
		return fromLab(c)
	default:
		return c
	}
}

func linearValue(v float32) float32 {
	if v <= 0.04045 {
		return v / 12.92
	}
	return float32(math.Pow((float64(v)+0.055)/1.055, 2.4))
}

func storedValue(v float32) float32 {
	if b := toByte(v); linearOf[b] == v { // most pixels, which spares the power
		return float32(b) / 255
	}
	if v <= 0.0031308 {
		return v * 12.92
	}
	return float32(1.055*math.Pow(float64(v), 1/2.4) - 0.055)
}

// steps divides linear light so finely that a step spans at most two stored bytes.
const steps = 4096

// The tables between stored bytes and linear light. A byte ends where the next is nearer.
var linearOf, endOf, lowestByte = func() (linearOf, endOf [256]float32, lowestByte [steps + 1]byte) {
	for b := range linearOf {
		linearOf[b], endOf[b] = linearValue(float32(b)/255), linearValue((float32(b)+0.5)/255)
	}
	var b byte
	for step := range lowestByte {
		if float32(step)/steps >= endOf[b] {
			b++
		}
		lowestByte[step] = b
	}
	return linearOf, endOf, lowestByte
}()

// toByte returns the stored byte that is nearest to a linear value.
func toByte(v float32) byte {
	switch {
	case v >= 1:
		return 255
	case !(v > 0):
		return 0
	}
	b := lowestByte[int(v*steps)]
	if v >= endOf[b] {
		b++
	}
	return b
}

// toXYZ has the rows that turn linear RGB into XYZ, each scaled so that white is 1.
var toXYZ = matrix{
	{0.43603516, 0.38511658, 0.14305115},
	{0.22248840, 0.71690369, 0.06060791},
	{0.01391602, 0.09706116, 0.71392822},
}.scaledToWhite()

var fromXYZ = toXYZ.inverse()

type matrix [3][3]float64

func (m matrix) scaledToWhite() matrix {
	for i, row := range m {
		white := row[0] + row[1] + row[2]
		m[i] = [3]float64{row[0] / white, row[1] / white, row[2] / white}
	}
	return m
}

func (m matrix) inverse() (inverse matrix) {
	cofactor := func(i, j int) float64 {
		return m[(i+1)%3][(j+1)%3]*m[(i+2)%3][(j+2)%3] - m[(i+1)%3][(j+2)%3]*m[(i+2)%3][(j+1)%3]
	}
	determinant := m[0][0]*cofactor(0, 0) + m[0][1]*cofactor(0, 1) + m[0][2]*cofactor(0, 2)
	for i := range 9 {
		inverse[i/3][i%3] = cofactor(i%3, i/3) / determinant
	}
	return inverse
}

func (m matrix) times(a, b, c float64) (product [3]float64) {
	for i, row := range m {
		product[i] = row[0]*a + row[1]*b + row[2]*c
	}
	return product
}

// The constants of CIE Lab's curve, which is straight below the knee.
const (
	knee  = 6.0 / 29
	slope = 3 * knee * knee
	floor = 4.0 / 29
)

func toLab(c rgb) rgb {
	xyz := toXYZ.times(float64(c[0]), float64(c[1]), float64(c[2]))
	for i, v := range xyz {
		xyz[i] = v/slope + floor
		if v > knee*knee*knee {
			xyz[i] = math.Cbrt(v)
		}
	}
	return rgb{float32(116*xyz[1] - 16), float32(500 * (xyz[0] - xyz[1])), float32(200 * (xyz[1] - xyz[2]))}
}

func fromLab(c rgb) rgb {
	straighten := func(v float64) float64 {
		if v > knee {
			return v * v * v
		}
		return (v - floor) * slope
	}
	y := (float64(c[0]) + 16) / 116
	v := fromXYZ.times(straighten(y+float64(c[1])/500), straighten(y), straighten(y-float64(c[2])/200))
	return rgb{float32(v[0]), float32(v[1]), float32(v[2])}
}
