package audio

import (
	"cmp"
	"math"
	"slices"
	"time"

	"petpreview/pets"
)

// peakFrames is how many frames of a clip share one peak.
const peakFrames = 32

// Waveform is the loudness of a cue over time, for drawing. Where a cue varies
// from one playing to the next, it is that of the likeliest variant, at the middle
// of its pitch and loudness. The zero value is a silence of no length.
type Waveform struct {
	waves    []wavePeaks
	rate     float64
	variants int
}

// wavePeaks is one of the recordings that play together.
type wavePeaks struct {
	delay  float64 // in seconds; pitch does not change it
	length float64 // in seconds, at the cue's own pitch
	peaks  []float32
}

// Waveform returns the shape of a cue that plays at a rate. It never waits: for
// a cue that is not decoded yet it starts that, and returns the zero value.
func (l *Library) Waveform(cue string, rate float64) Waveform {
	if !l.Preload(cue) || !(rate > 0) {
		return Waveform{}
	}
	c := l.load(cue)
	return Waveform{waves: c.peaks, rate: max(minStep, min(maxStep, rate)), variants: len(c.variants)}
}

// Variants returns how many recordings the cue picks from.
func (w Waveform) Variants() int { return w.variants }

// Duration returns how long the cue lasts.
func (w Waveform) Duration() time.Duration {
	var seconds float64
	for _, wave := range w.waves {
		seconds = max(seconds, wave.delay+wave.length/w.rate)
	}
	return time.Duration(seconds * float64(time.Second))
}

// Peak returns the loudest sample between two times from the cue's start, from 0 to 1.
func (w Waveform) Peak(from, to time.Duration) float64 {
	var sum float64
	for _, wave := range w.waves {
		count := float64(len(wave.peaks))
		perSecond := count * w.rate / wave.length
		first := max(0, math.Floor((from.Seconds()-wave.delay)*perSecond))
		end := min(count, math.Ceil((to.Seconds()-wave.delay)*perSecond))
		if first < end {
			sum += float64(slices.Max(wave.peaks[int(first):int(end)]))
		}
	}
	return min(1, sum)
}

func measurePeaks(variants []pets.Variant, clips map[string]*Clip) (waves []wavePeaks) {
	if len(variants) == 0 {
		return nil
	}
	likeliest := slices.MaxFunc(variants, func(a, b pets.Variant) int { return cmp.Compare(a.Weight, b.Weight) })
	for _, wave := range likeliest.Waves {
		clip := clips[wave.File]
		if clip == nil || len(clip.Samples) == 0 {
			continue
		}
		gain := float32(math.Pow(10, middle(wave.Decibels)/20))
		measured := wavePeaks{
			delay:  float64(max(0, wave.Delay)) / 1000,
			length: clip.Duration().Seconds() / math.Exp2(middle(wave.Octaves)),
		}
		for samples := range slices.Chunk(clip.Samples, peakFrames*clip.Channels) {
			measured.peaks = append(measured.peaks, gain*max(slices.Max(samples), -slices.Min(samples)))
		}
		waves = append(waves, measured)
	}
	return waves
}

func middle(s pets.Span) float64 { return (s.Min + s.Max) / 2 }
