package engine

import (
	"math"
	"slices"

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
func (a *Animal) play(w *World, cue string) {
	w.events.Sounds = append(w.events.Sounds, Sound{Animal: a.id, Cue: cue, Rate: 1, Gain: 1})
}

func (a *Animal) reportUnheard(w *World, cue string, why Silence) {
	w.events.Unheard = append(w.events.Unheard, Unheard{Animal: a.id, Cue: cue, Why: why})
}

// playOnScreen starts a cue if the animal is on the screen or within a margin of it.
func (a *Animal) playOnScreen(w *World, cue string, margin pets.Pixels) {
	if w.onScreen(a.position, margin) {
		a.play(w, cue)
	} else {
		a.reportUnheard(w, cue, OffScreen)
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

func (a *Animal) footstep(w *World) string {
	return w.scene.Place.Ground(a.Tile()).footstep(w.scene.Season)
}

// playData plays a sound field of a pet's data. A range around the player makes
// the game ignore the one from the screen's border, and 0 counts as unset.
func (a *Animal) playData(w *World, sound pets.Text, voice bool, near, border pets.Tiles) {
	if !sound.Set {
		return
	}
	cue := a.cast.Pet.Cue(sound, a.cast.Breed)
	switch {
	case !cue.Set:
	case voice && w.scene.MuteAnimals:
		a.reportUnheard(w, cue.Value, Muted)
	case near > 0 && !w.player.near(a, near) && !a.loop.on:
		a.reportUnheard(w, cue.Value, OutOfRange)
	case near <= 0 && border > 0 && !w.onScreen(a.Tile().Box().Min, border.Pixels()):
		a.reportUnheard(w, cue.Value, OffScreen)
	default:
		a.playAt(w, cue.Value, a.voiceRate(w, sound.Value == pets.Bark, voice))
	}
}

// voiceRate returns the playback rate of a pet's sound. VoicePitch is not itself
// the rate, and applies to every voice, and to nothing else.
func (a *Animal) voiceRate(w *World, bark, voice bool) float64 {
	const limit = 16 // keeps absurd data finite
	pitch := min(max(a.cast.Breed.VoicePitch, -limit), limit)
	switch plain := w.rules.has(PlainPitch); {
	case math.IsNaN(float64(pitch)):
		return 1
	case plain && bark:
		return float64(pitch)
	case !plain && voice:
		return rate(int(float32(neutralPitch * pitch)))
	default:
		return 1
	}
}

// playAt starts a cue at a rate. Only a pitched sound fades with distance.
func (a *Animal) playAt(w *World, cue string, rate float64) {
	sound := Sound{Animal: a.id, Cue: cue, Rate: rate, Gain: 1}
	if rate != 1 {
		sound.Gain = w.fade(a.Tile().Box().Min)
	}
	if sound.Gain == 0 {
		a.reportUnheard(w, cue, OffScreen)
		return
	}
	w.events.Sounds = append(w.events.Sounds, sound)
}

// playEntry plays the sounds of the entry that is beginning.
func (a *Animal) playEntry(w *World) {
	anim := &a.pet.animation
	entry := anim.entry()
	if entry.HitGround {
		a.playOnScreen(w, a.footstep(w), hearingMargin)
	}
	// The game looks the sound up by index, and a copied entry has none.
	if anim.index < len(anim.entries) {
		a.playData(w, entry.Sound, entry.SoundIsVoice, entry.SoundRange, entry.SoundRangeFromBorder)
	}
}

// reportEntryUnheard reports the sounds of a first entry, which the game does not play
// when a behaviour starts.
func (a *Animal) reportEntryUnheard(w *World) {
	anim := &a.pet.animation
	entry, copied := anim.entry(), anim.length > len(anim.entries)
	if entry.HitGround && !copied {
		a.reportUnheard(w, a.footstep(w), FirstPass)
	}
	switch cue := a.cast.Pet.Cue(entry.Sound, a.cast.Breed); {
	case cue.Set && copied:
		a.reportUnheard(w, cue.Value, OnlyEntry)
	case cue.Set:
		a.reportUnheard(w, cue.Value, FirstPass)
	}
}

// withdrawUnheard withdraws missEntry's report, for a lone entry that wraps at once.
func (a *Animal) withdrawUnheard(w *World) {
	w.events.Unheard = slices.DeleteFunc(w.events.Unheard, func(u Unheard) bool {
		return u.Animal == a.id && u.Why == FirstPass
	})
}

func (a *Animal) playContent(w *World) {
	sound := a.cast.Pet.ContentSound
	if cue := a.cast.Pet.Cue(sound, a.cast.Breed); cue.Set && !w.onScreen(a.position, hearingMargin) {
		a.reportUnheard(w, cue.Value, OffScreen)
		return
	}
	a.playData(w, sound, true, 0, 0)
}

// Speak makes an animal use its voice, which for a pet is its bark.
type Speak struct{ Animal ID }

func (in Speak) apply(w *World) {
	switch a := w.Animal(in.Animal); {
	case a == nil:
	case a.cast.Farm != nil:
		a.speakFarm(w)
	default:
		a.playData(w, pets.Some(pets.Bark), true, 0, 0)
	}
}
