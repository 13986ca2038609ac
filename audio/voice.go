package audio

import (
	"math"
	"sync"

	"petpreview/pets"
)

// Pitch is changed by reading a clip faster or slower through a windowed sinc.
// When reading faster, the sinc is widened to match, which removes the
// frequencies that would otherwise fold back as whistles.
const (
	sincReach  = 16  // frames on each side, before widening
	sincDetail = 512 // table entries to a frame
	sincCutoff = 0.9 // as a share of the highest frequency that can be held

	// The speed of reading is bounded, so that no pitch makes a frame cost
	// without limit or a sound go on for days.
	minStep, maxStep = 1.0 / 1024, 128

	maxGain = 1000
)

// sincTable holds one side of the Blackman-windowed sinc, and then zeros.
var sincTable = sync.OnceValue(func() []float32 {
	table := make([]float32, sincReach*sincDetail+2)
	table[0] = sincCutoff
	for i := 1; i < sincReach*sincDetail; i++ {
		x := math.Pi * float64(i) / sincDetail
		window := 0.42 + 0.5*math.Cos(x/sincReach) + 0.08*math.Cos(2*x/sincReach)
		table[i] = float32(window * math.Sin(sincCutoff*x) / x)
	}
	return table
})

// voice is one clip being played.
type voice struct {
	clip  *Clip
	play  int     // which of the mixer's cues it belongs to
	step  float64 // frames of the clip to a frame of output
	frame int     // of output, from the clip's start; negative while it waits
	gain  float32
	fade  level
}

func newVoice(clip *Clip, rate, gain float64, delay pets.Millis) voice {
	return voice{
		clip:  clip,
		step:  max(minStep, min(maxStep, rate*float64(clip.Rate)/SampleRate)),
		frame: -max(0, int(delay)) * SampleRate / 1000,
		gain:  float32(min(maxGain, gain)),
		fade:  level{now: 1, target: 1},
	}
}

func (v *voice) ended() bool {
	return v.fade.now == 0 || float64(v.frame)*v.step >= float64(v.clip.frames())
}

// addTo adds the voice's next frames to out.
func (v *voice) addTo(out []float32) {
	table := sincTable()
	for i := 0; i+1 < len(out) && !v.ended(); i += 2 {
		gain := v.gain * v.fade.next()
		if v.frame >= 0 {
			left, right := v.sample(table)
			out[i] += gain * left
			out[i+1] += gain * right
		}
		v.frame++
	}
}

func (v *voice) sample(table []float32) (left, right float32) {
	samples, channels := v.clip.Samples, v.clip.Channels
	if v.step == 1 {
		return samples[v.frame*channels], samples[(v.frame+1)*channels-1]
	}
	centre, width := float64(v.frame)*v.step, max(1, v.step)
	first := max(0, int(math.Ceil(centre-sincReach*width)))
	last := min(v.clip.frames()-1, int(centre+sincReach*width))
	stride := sincDetail / width
	offset := (float64(first) - centre) * stride
	for i := first * channels; i <= last*channels; i += channels {
		distance := math.Abs(offset)
		entry := int(distance)
		weight := table[entry] + float32(distance-float64(entry))*(table[entry+1]-table[entry])
		left += weight * samples[i]
		right += weight * samples[i+channels-1]
		offset += stride
	}
	return left / float32(width), right / float32(width)
}
