package audio

import (
	"math"
	"math/rand/v2"
	"slices"
	"sync"

	"petpreview/pets"
)

const (
	// maxVoices bounds the work of mixing. One more fades out the oldest.
	maxVoices = 32

	// fadeStep is the most that a level moves in a frame: all the way in 10 ms.
	fadeStep = 1.0 / (SampleRate / 100)
)

// Mixer adds up the cues that are playing. However many overlap, the sum is
// kept below full scale without clipping. The same seed and calls give the same
// samples, in whatever lengths they are fetched. It is safe for concurrent use.
type Mixer struct {
	mu      sync.Mutex
	random  *rand.Rand
	voices  []voice // oldest first
	plays   int     // how many cues have been started
	limiter limiter
	volume  level
	tail    int // frames still in the limiter after the last voice has ended
}

// NewMixer returns a silent mixer at full volume. The seed decides which
// variant of a cue plays, and its pitch and loudness where those vary.
func NewMixer(seed uint64) *Mixer {
	return &Mixer{
		random:  rand.New(rand.NewPCG(seed, 0)),
		limiter: newLimiter(),
		volume:  level{now: 1, target: 1},
	}
}

// Play starts a cue at the next frame to be mixed. A rate of 2 is an octave up
// and half as long, and a gain of 1 is the cue's own loudness. It waits for the
// cue to be decoded, plays what it can, and returns what [Library.Load] does.
// As in the game, a cue that is not defined plays shiny4, if there is one.
func (m *Mixer) Play(from *Library, cue string, rate, gain float64) error {
	m.Start(from, cue, rate, gain)
	return from.Load(cue)
}

// Start is [Mixer.Play] for a cue that may have to end early. Calling stop fades
// out that one playing of it.
func (m *Mixer) Start(from *Library, cue string, rate, gain float64) (stop func()) {
	c := from.load(cue)
	m.mu.Lock()
	defer m.mu.Unlock()
	m.plays++
	play := m.plays
	for _, wave := range m.pickVariant(c.variants) {
		pitch := rate * math.Exp2(m.randomIn(wave.Octaves))
		loudness := gain * math.Pow(10, m.randomIn(wave.Decibels)/20)
		if clip := c.clips[wave.File]; clip != nil && pitch > 0 && loudness > 0 {
			v := newVoice(clip, pitch, loudness, wave.Delay)
			v.play = play
			m.add(v)
		}
	}
	return func() { m.fadeOut(func(v *voice) bool { return v.play == play }) }
}

// pickVariant chooses a variant by weight, or evenly if none has any.
func (m *Mixer) pickVariant(variants []pets.Variant) []pets.Wave {
	if len(variants) == 0 {
		return nil
	}
	var total float64
	for _, v := range variants {
		total += max(0, v.Weight)
	}
	left := m.random.Float64() * total
	for _, v := range variants {
		left -= max(0, v.Weight)
		if left < 0 {
			return v.Waves
		}
	}
	return variants[m.random.IntN(len(variants))].Waves
}

func (m *Mixer) randomIn(s pets.Span) float64 { return s.Min + m.random.Float64()*(s.Max-s.Min) }

func (m *Mixer) add(v voice) {
	if len(m.voices) == 2*maxVoices {
		return // there is no room even to fade another out
	}
	if len(m.voices) >= maxVoices {
		m.voices[len(m.voices)-maxVoices].fade.target = 0
	}
	m.voices = append(m.voices, v)
}

// Stop fades out everything that is playing.
func (m *Mixer) Stop() { m.fadeOut(func(*voice) bool { return true }) }

func (m *Mixer) fadeOut(chosen func(*voice) bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for i := range m.voices {
		if v := &m.voices[i]; chosen(v) {
			v.fade.target = 0
		}
	}
}

// SetVolume glides to a gain from 0, which mutes, to 1.
func (m *Mixer) SetVolume(gain float64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.volume.target = 0
	if gain > 0 {
		m.volume.target = float32(min(1, gain))
	}
	if !m.playing() {
		m.volume.now = m.volume.target
	}
}

// Playing reports whether there is any sound left to fetch.
func (m *Mixer) Playing() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.playing()
}

func (m *Mixer) playing() bool { return len(m.voices) > 0 || m.tail > 0 }

// Mix fills out with the next frames, at [SampleRate]. They run 64 frames
// (1.5 ms) late, which is the time taken to turn down for a peak.
func (m *Mixer) Mix(out []float32) {
	m.mu.Lock()
	defer m.mu.Unlock()
	clear(out)
	if len(m.voices) > 0 {
		m.tail = lookahead
	} else {
		m.tail = max(0, m.tail-len(out)/2)
	}
	for i := range m.voices {
		m.voices[i].addTo(out)
	}
	m.voices = slices.DeleteFunc(m.voices, func(v voice) bool { return v.ended() })
	for i := 0; i+1 < len(out); i += 2 {
		left, right := m.limiter.next(out[i], out[i+1])
		volume := m.volume.next()
		out[i], out[i+1] = left*volume, right*volume
	}
}

// level is a gain that glides to its target, since a jump would click.
type level struct{ now, target float32 }

func (l *level) next() float32 {
	if l.now != l.target {
		l.now = max(l.now-fadeStep, min(l.now+fadeStep, l.target))
	}
	return l.now
}
