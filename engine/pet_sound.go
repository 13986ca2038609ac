package engine

import (
	"math"
	"slices"

	"petpreview/pets"
)

// playData plays a sound field of a pet's data. A range around the player makes
// the game ignore the one from the screen's border, and 0 counts as unset.
func (p *petMind) playData(b *body, w *World, sound pets.Text, voice bool, near, border pets.Tiles) {
	if !sound.Set {
		return
	}
	cue := b.cast.Pet.Cue(sound, b.cast.Breed)
	switch {
	case !cue.Set:
	case voice && w.scene.MuteAnimals:
		b.reportUnheard(w, cue.Value, Muted)
	case near > 0 && !w.player.near(b, near) && !b.loop.on:
		b.reportUnheard(w, cue.Value, OutOfRange)
	case near <= 0 && border > 0 && !w.onScreen(b.tile().Box().Min, border.Pixels()):
		b.reportUnheard(w, cue.Value, OffScreen)
	default:
		b.playAt(w, cue.Value, voiceRate(b.cast.Breed, w.rules, sound.Value == pets.Bark, voice))
	}
}

// voiceRate returns the playback rate of a pet's sound. VoicePitch is not itself
// the rate, and applies to every voice, and to nothing else.
func voiceRate(breed *pets.Breed, rules Rules, bark, voice bool) float64 {
	const limit = 16 // keeps absurd data finite
	pitch := min(max(breed.VoicePitch, -limit), limit)
	switch plain := rules.has(PlainPitch); {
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

// playEntry plays the sounds of the entry that is beginning.
func (p *petMind) playEntry(b *body, w *World) {
	anim := &p.animation
	entry := anim.entry()
	if entry.HitGround {
		b.playOnScreen(w, b.footstep(w), hearingMargin)
	}
	// The game looks the sound up by index, and a copied entry has none.
	if anim.index < len(anim.entries) {
		p.playData(b, w, entry.Sound, entry.SoundIsVoice, entry.SoundRange, entry.SoundRangeFromBorder)
	}
}

// reportEntryUnheard reports the sounds of a first entry, which the game does not play
// when a behaviour starts.
func (p *petMind) reportEntryUnheard(b *body, w *World) {
	anim := &p.animation
	entry, copied := anim.entry(), anim.length > len(anim.entries)
	if entry.HitGround && !copied {
		b.reportUnheard(w, b.footstep(w), FirstPass)
	}
	switch cue := b.cast.Pet.Cue(entry.Sound, b.cast.Breed); {
	case cue.Set && copied:
		b.reportUnheard(w, cue.Value, OnlyEntry)
	case cue.Set:
		b.reportUnheard(w, cue.Value, FirstPass)
	}
}

// withdrawUnheard withdraws reportEntryUnheard's report, for a lone entry that wraps at once.
func (p *petMind) withdrawUnheard(b *body, w *World) {
	w.events.Unheard = slices.DeleteFunc(w.events.Unheard, func(u Unheard) bool {
		return u.Animal == b.id && u.Why == FirstPass
	})
}

func (p *petMind) playContent(b *body, w *World) {
	sound := b.cast.Pet.ContentSound
	if cue := b.cast.Pet.Cue(sound, b.cast.Breed); cue.Set && !w.onScreen(b.position, hearingMargin) {
		b.reportUnheard(w, cue.Value, OffScreen)
		return
	}
	p.playData(b, w, sound, true, 0, 0)
}

func (p *petMind) speak(b *body, w *World) { p.playData(b, w, pets.Some(pets.Bark), true, 0, 0) }
