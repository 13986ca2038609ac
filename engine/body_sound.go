package engine

import (
	"math"

	"petpreview/pets"
)

const (
	// hearingMargin is how far outside the screen footsteps and petting are heard.
	hearingMargin pets.Pixels = 128

	// fadeDistance is how far outside the screen a pitched sound fades to nothing.
	fadeDistance = 12 * pets.TileSize

	// neutralPitch leaves a sound as it is, and as much again is an octave.
	neutralPitch = 1200
)

// rate returns the playback rate for one of the game's pitch values.
func rate(pitch int) float64 { return math.Exp2(float64(pitch)/neutralPitch - 1) }

// play starts a cue as it is.
func (b *body) play(w *World, cue string) {
	w.events.Sounds = append(w.events.Sounds, Sound{Animal: b.id, Cue: cue, Rate: 1, Gain: 1})
}

func (b *body) reportUnheard(w *World, cue string, why Silence) {
	w.events.Unheard = append(w.events.Unheard, Unheard{Animal: b.id, Cue: cue, Why: why})
}

// playOnScreen starts a cue if the animal is on the screen or within a margin of it.
func (b *body) playOnScreen(w *World, cue string, margin pets.Pixels) {
	if w.onScreen(b.position, margin) {
		b.play(w, cue)
	} else {
		b.reportUnheard(w, cue, OffScreen)
	}
}

// onScreen reports whether p is strictly inside the screen enlarged by a margin.
func (w *World) onScreen(p pets.Point, margin pets.Pixels) bool {
	if w.scene.Screen.Empty() {
		return true
	}
	area := w.scene.Screen.Grow(margin)
	return area.Contains(p) && p.X != area.Min.X && p.Y != area.Min.Y
}

// fade returns the volume of a sound that is tied to the point p.
func (w *World) fade(p pets.Point) float64 {
	s := w.scene.Screen
	if s.Empty() {
		return 1
	}
	dx, dy := max(0, s.Min.X-p.X, p.X-s.Max.X), max(0, s.Min.Y-p.Y, p.Y-s.Max.Y)
	return max(0, 1-math.Hypot(float64(dx), float64(dy))/float64(fadeDistance))
}

func (b *body) footstep(w *World) string {
	return w.scene.Place.Ground(b.tile()).footstep(w.scene.Season)
}

// playAt starts a cue at a rate. Only a pitched sound fades with distance.
func (b *body) playAt(w *World, cue string, rate float64) {
	sound := Sound{Animal: b.id, Cue: cue, Rate: rate, Gain: 1}
	if rate != 1 {
		sound.Gain = w.fade(b.tile().Box().Min)
	}
	if sound.Gain == 0 {
		b.reportUnheard(w, cue, OffScreen)
		return
	}
	w.events.Sounds = append(w.events.Sounds, sound)
}

// Speak makes an animal use its voice, which for a pet is its bark.
type Speak struct{ Animal ID }

func (in Speak) apply(w *World) {
	if a := w.Animal(in.Animal); a != nil {
		a.mind().speak(&a.body, w)
	}
}
