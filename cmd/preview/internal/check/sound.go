package check

import (
	"errors"
	"math"
	"slices"
	"strings"

	"petpreview/assets"
	"petpreview/audio"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/engine"
	"petpreview/pets"
)

func (c *checker) checkPetCues(pet *pets.Pet) {
	for sound := range pet.Sounds() {
		if sound.Cue != pets.Bark {
			c.checkCue(sound, subject.Pet(pet.ID, sound.Breed))
		}
	}
}

func (c *checker) checkCue(sound pets.SoundField, who subject.Subject) {
	if !sound.At.Known() || c.catalog.CueOrigin(sound.Cue) != assets.Missing {
		return
	}
	game := c.catalog.Game()
	known := slices.Clone(game.Cues)
	for _, cue := range c.catalog.Cues() {
		known = append(known, cue.ID)
	}
	if who.Kind == engine.Pet {
		known = append(known, pets.Bark)
	}
	f := c.add(pets.Warning, "unknown-cue", sound.At,
		"There is no cue %q, so the game logs an error and plays shiny4 instead.", sound.Cue).about(who, sound.Behavior)
	hint := "Add it to Data/AudioChanges."
	if !game.SoundBank {
		f.Severity, f.Message = pets.Note,
			"No open pack defines the cue "+quoted(sound.Cue)+". It may be one of the game's, whose sound bank is not at hand."
		hint = "Give the game's folder with --game to be sure."
	}
	if near := nearest(sound.Cue, known); near != "" {
		f.misspelt(sound.Cue, near)
		return
	}
	if isFileName(sound.Cue) {
		hint = "This is a file's name. Give the file a cue in Data/AudioChanges, and name that here."
	} else {
		f.sharing(quoted(sound.Cue), "undefined")
	}
	f.hint("%s", hint)
}

func quoted(text string) string { return `"` + text + `"` }

func isFileName(name string) bool {
	return slices.ContainsFunc([]string{".png", ".xnb", ".wav", ".ogg"}, func(extension string) bool {
		return strings.HasSuffix(strings.ToLower(name), extension)
	})
}

// checkVoices reports where VoicePitch does not do what its name suggests.
func (c *checker) checkVoices(pet *pets.Pet) {
	i := slices.IndexFunc(pet.Breeds, func(b pets.Breed) bool {
		return b.VoicePitch != 1 && b.Source.Of("VoicePitch").Known()
	})
	if i < 0 {
		return
	}
	breed := &pet.Breeds[i]
	who, pitch := subject.Pet(pet.ID, breed.ID), float64(breed.VoicePitch)
	if rate := math.Exp2(pitch - 1); math.Abs(rate-pitch) > 0.1 {
		c.add(pets.Note, "differs-from-wiki", breed.Source.Of("VoicePitch"),
			"A VoicePitch of %g plays voices at %.2f times their speed: each whole step from 1 is an octave.",
			breed.VoicePitch, rate).
			about(who, "").sharing(pet.ID, "VoicePitch")
	}
	for sound := range pet.Sounds() {
		if sound.Cue == pets.Bark && sound.Behavior != "" && !sound.IsVoice {
			c.add(pets.Warning, "differs-from-wiki", sound.At,
				"The BARK of %s's %s ignores the breeds' VoicePitch, which applies only to voices.",
				c.typeName(pet.ID), sound.Behavior).
				hint(`Set "SoundIsVoice": true beside it.`).about(who, sound.Behavior).
				sharing(pet.ID+"'s "+sound.Behavior, "SoundIsVoice")
		}
	}
}

// checkRecordings decodes each pack's sound that an animal asks for. The loader
// has looked only at its container.
func (c *checker) checkRecordings() {
	asked := map[string]bool{}
	for _, who := range subject.Types(c.catalog) {
		for sound := range subject.Sounds(who.Cast(c.catalog)) {
			asked[sound.Cue] = true
		}
	}
	for _, listed := range c.catalog.Cues() {
		cue, _ := c.catalog.Cue(listed.ID)
		if !asked[listed.ID] {
			continue
		}
		for _, variant := range cue.Variants {
			name := variant.Waves[0].File
			data, err := c.catalog.SoundFile(name)
			if err == nil && c.ctx.Err() == nil {
				_, err = audio.Decode(data)
			}
			if err == nil {
				continue
			}
			f := c.add(pets.Error, "bad-file", cue.Source.Of("FilePaths"), "%s cannot be played: %v.",
				strings.TrimPrefix(name, listed.At.Pack+"/"), err).hint("Save it again as 16-bit WAV or as Ogg Vorbis.")
			if problem, _ := errors.AsType[pets.Problem](err); problem.Limit {
				f.hint("That limit is Pet Preview's own. Shorten the sound, or save it in mono.")
			}
		}
	}
}
