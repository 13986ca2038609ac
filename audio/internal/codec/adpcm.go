package codec

import (
	"fmt"
	"slices"
)

// Both kinds of ADPCM are runs of independent blocks, of which the last may be
// short. A block opens with each channel's state and goes on in 4-bit codes.

// blocks decodes every block into the part of the result that is its own.
// frames gives the number of frames in a block of a size, 0 if it is too short.
func (w wav) blocks(frames func(size int) int, decode func(block []byte, out []float32) error) ([]float32, error) {
	if frames(w.block) == 0 {
		return nil, fmt.Errorf("ADPCM blocks of %d bytes are too short for %d channels", w.block, w.channels)
	}
	total := int64(len(w.data)/w.block)*int64(frames(w.block)) + int64(frames(len(w.data)%w.block))
	if err := checkSize(w.rate, w.channels, total); err != nil {
		return nil, err
	}
	samples := make([]float32, int(total)*w.channels)
	out := samples
	for block := range slices.Chunk(w.data, w.block) {
		n := frames(len(block)) * w.channels
		if n == 0 {
			break
		}
		if err := decode(block, out[:n]); err != nil {
			return nil, fmt.Errorf("the sound is damaged at frame %d: %w", (len(samples)-len(out))/w.channels, err)
		}
		out = out[n:]
	}
	return samples, nil
}

func clamp16(s int) int   { return max(-1<<15, min(1<<15-1, s)) }
func scale(s int) float32 { return float32(s) / (1 << 15) }

var msStepFactors = [16]int{230, 230, 230, 230, 307, 409, 512, 614, 768, 614, 512, 409, 307, 230, 230, 230}

// msPredictors returns the file's own pairs of coefficients, else the standard ones.
func (w wav) msPredictors() [][2]int {
	if len(w.extra) < 8 {
		return [][2]int{{256, 0}, {512, -256}, {0, 0}, {192, 64}, {240, 0}, {460, -208}, {392, -232}}
	}
	var pairs [][2]int
	for b := w.extra[4:]; len(b) >= 4; b = b[4:] {
		pairs = append(pairs, [2]int{i16(b), i16(b[2:])})
	}
	return pairs
}

// microsoft decodes Microsoft ADPCM.
func (w wav) microsoft() ([]float32, error) {
	n, predictors := w.channels, w.msPredictors()
	frames := func(size int) int {
		if size < 7*n {
			return 0
		}
		return 2 + (size-7*n)*2/n
	}
	return w.blocks(frames, func(block []byte, out []float32) error {
		for c := range n {
			if int(block[c]) >= len(predictors) {
				return fmt.Errorf("there is no ADPCM predictor %d", block[c])
			}
			p := predictors[block[c]]
			step, newer, older := i16(block[n+2*c:]), i16(block[3*n+2*c:]), i16(block[5*n+2*c:])
			out[c], out[n+c] = scale(older), scale(newer)
			for i := c; 2*n+i < len(out); i += n {
				code := int(block[7*n+i/2]>>(4-i%2*4)) & 15
				// The shift rounds down. Dividing would round towards zero, and drift.
				newer, older = clamp16((newer*p[0]+older*p[1])>>8+(code^8-8)*step), newer
				step = max(16, min(1<<21, step*msStepFactors[code]>>8))
				out[2*n+i] = scale(newer)
			}
		}
		return nil
	})
}

var (
	imaIndexChanges = [8]int{-1, -1, -1, -1, 2, 4, 6, 8}
	imaSteps        = [...]int{
		7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 21, 23, 25, 28, 31, 34, 37, 41, 45, 50, 55, 60, 66, 73, 80, 88, 97,
		107, 118, 130, 143, 157, 173, 190, 209, 230, 253, 279, 307, 337, 371, 408, 449, 494, 544, 598, 658, 724,
		796, 876, 963, 1060, 1166, 1282, 1411, 1552, 1707, 1878, 2066, 2272, 2499, 2749, 3024, 3327, 3660, 4026,
		4428, 4871, 5358, 5894, 6484, 7132, 7845, 8630, 9493, 10442, 11487, 12635, 13899, 15289, 16818, 18500,
		20350, 22385, 24623, 27086, 29794, 32767,
	}
)

// ima decodes IMA ADPCM, in which the channels take turns of eight codes.
func (w wav) ima() ([]float32, error) {
	if w.bits != 4 {
		return nil, fmt.Errorf("IMA ADPCM of %d bits is not supported", w.bits)
	}
	n := w.channels
	frames := func(size int) int { return max(0, size/(4*n)*8-7) }
	return w.blocks(frames, func(block []byte, out []float32) error {
		for c := range n {
			sample, index := i16(block[4*c:]), int(block[4*c+2])
			if index >= len(imaSteps) {
				return fmt.Errorf("there is no ADPCM step %d", index)
			}
			out[c] = scale(sample)
			for i := range len(out)/n - 1 {
				code := int(block[4*(n*(1+i/8)+c)+i%8/2]>>(i%2*4)) & 15
				sample = clamp16(sample + imaChange(code, imaSteps[index]))
				index = max(0, min(len(imaSteps)-1, index+imaIndexChanges[code&7]))
				out[(i+1)*n+c] = scale(sample)
			}
		}
		return nil
	})
}

func imaChange(code, step int) int {
	change := step>>3 + code&1*(step>>2) + code>>1&1*(step>>1) + code>>2&1*step
	if code&8 != 0 {
		return -change
	}
	return change
}
