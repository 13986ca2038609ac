package xact

import (
	"fmt"
	"math"
	"slices"

	"petpreview/assets/internal/cursor"
	"petpreview/pets"
)

// maxWaves bounds the work of one cue, whose tracks multiply its variants.
const maxWaves = 1 << 14

// cueReader flattens a cue's tables, sounds, tracks and playlists into variants.
type cueReader struct {
	cursor.Cursor
	categories []float64
	budget     int
}

// spend accounts for n more waves or events, and reports whether reading may go on.
func (r *cueReader) spend(n int) bool {
	r.budget -= n
	if r.budget < 0 {
		r.Fail("the cue has more than %d parts", maxWaves)
	}
	return r.Err() == nil
}

// decibels converts a volume byte, of which 180 is unchanged and 0 is silence.
func decibels(volume int) float64 {
	if volume == 0 {
		return -96
	}
	return 39.69 * math.Log10(float64(volume)/180)
}

// octaves converts a stored pitch. The unit is nominally the cent, but the
// game's framework takes 1000 of them for an octave.
func octaves(cents int) float64 { return float64(cents) / 1000 }

func exactly(v float64) pets.Span { return pets.Span{Min: v, Max: v} }

// adjust adds the delay, volume and pitch of by to every wave.
func adjust(variants []pets.Variant, by pets.Wave) []pets.Variant {
	sum := func(a, b pets.Span) pets.Span { return pets.Span{Min: a.Min + b.Min, Max: a.Max + b.Max} }
	for _, variant := range variants {
		for i := range variant.Waves {
			w := &variant.Waves[i]
			w.Delay += by.Delay
			w.Decibels, w.Octaves = sum(w.Decibels, by.Decibels), sum(w.Octaves, by.Octaves)
		}
	}
	return variants
}

// together returns every pairing of a variant of a with one of b.
func (r *cueReader) together(a, b []pets.Variant) []pets.Variant {
	var both []pets.Variant
	for _, x := range a {
		for _, y := range b {
			if !r.spend(1 + len(x.Waves) + len(y.Waves)) {
				return nil
			}
			both = append(both, pets.Variant{Weight: x.Weight * y.Weight, Waves: slices.Concat(x.Waves, y.Waves)})
		}
	}
	return both
}

func silence() []pets.Variant { return []pets.Variant{{Weight: 1}} }

// at reads something elsewhere in the bank and comes back.
func (r *cueReader) at(offset int, read func() []pets.Variant) []pets.Variant {
	defer r.Seek(r.Offset())
	r.Seek(offset)
	return read()
}

func (r *cueReader) wave() []pets.Variant {
	number, bank := r.U16(), r.U8()
	return []pets.Variant{{Weight: 1, Waves: []pets.Wave{{File: fmt.Sprintf(waveName, bank, number)}}}}
}

func (r *cueReader) weight() int {
	least, most := r.U8(), r.U8()
	return max(0, most-least)
}

// table reads a list of alternatives with its header: a variation table.
func (r *cueReader) table() []pets.Variant {
	count, flags := r.U16(), r.U16()
	return r.choice(count, flags, flags>>3&7)
}

// The kinds of entry in a list of alternatives.
const (
	weightedWave  = 0
	weightedSound = 1
	variableSound = 3 // chosen by a variable of the game's, so evenly here
	plainWave     = 4
)

// choice reads alternatives, and shares out a weight of 1 among their variants.
func (r *cueReader) choice(count, flags, kind int) []pets.Variant {
	r.Skip(4)
	if count == 0 {
		return silence()
	}
	var (
		options [][]pets.Variant
		weights []int
		total   int
	)
	for i := 0; i < count && r.spend(1); i++ {
		option, weight := r.option(kind)
		options, weights, total = append(options, option), append(weights, weight), total+weight
	}
	// Only the two random orders heed weights. The others give each its turn.
	order := flags & 7
	weighted := total > 0 && (order == 2 || order == 3)
	var variants []pets.Variant
	for i, option := range options {
		share := 1 / float64(count)
		if weighted {
			share = float64(weights[i]) / float64(total)
		}
		for _, v := range option {
			variants = append(variants, pets.Variant{Weight: v.Weight * share, Waves: v.Waves})
		}
	}
	return variants
}

func (r *cueReader) option(kind int) (variants []pets.Variant, weight int) {
	switch kind {
	case weightedWave:
		return r.wave(), r.weight()
	case weightedSound:
		return r.at(r.I32(), r.sound), r.weight()
	case variableSound:
		variants = r.at(r.I32(), r.sound)
		r.Skip(12)
		return variants, 1
	case plainWave:
		return r.wave(), 1
	}
	r.Fail("there is no variation table of kind %d", kind)
	return nil, 0
}
