package check

import (
	"math"
	"slices"
	"strings"

	"petpreview/assets"
	"petpreview/audio"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/pets"
)

// petSound is a sound field of a behaviour or of one of its entries.
type petSound struct {
	cue      pets.Text
	voice    bool
	at       pets.Position
	behavior string
}

func soundsOf(pet *pets.Pet) (sounds []petSound) {
	for _, b := range pet.Behaviors {
		sounds = append(sounds, petSound{b.SoundOnStart, b.SoundIsVoice, b.Source.Of("SoundOnStart"), b.ID})
		for _, entry := range b.Animation {
			sounds = append(sounds, petSound{entry.Sound, entry.SoundIsVoice, entry.Source.Of("Sound"), b.ID})
		}
	}
	return sounds
}

func (c *checker) judgePetCues(pet *pets.Pet) {
	who := subject.Subject{Pet: pet.ID}
	c.judgeCue(pet.BarkSound, pet.Source.Of("BarkSound"), who, "")
	for _, breed := range pet.Breeds {
		c.judgeCue(breed.BarkOverride, breed.Source.Of("BarkOverride"), subject.Subject{Pet: pet.ID, Breed: breed.ID}, "")
	}
	for _, sound := range append(soundsOf(pet), petSound{cue: pet.ContentSound, at: pet.Source.Of("ContentSound")}) {
		if sound.cue.Value != pets.Bark {
			c.judgeCue(sound.cue, sound.at, who, sound.behavior)
		}
	}
}

func (c *checker) judgeCue(cue pets.Text, at pets.Position, who subject.Subject, behavior string) {
	if cue.Value == "" || !at.Known() || c.catalog.CueOrigin(cue.Value) != assets.Missing {
		return
	}
	game := c.catalog.Game()
	known := slices.Clone(game.Cues)
	for _, cue := range c.catalog.Cues() {
		known = append(known, cue.ID)
	}
	if who.Pet != "" {
		known = append(known, pets.Bark)
	}
	f := c.add(pets.Warning, "unknown-cue", at, "There is no cue %q, so the game logs an error and plays shiny4 instead.", cue.Value).about(who, behavior)
	hint := "Add it to Data/AudioChanges."
	if !game.SoundBank {
		f.Severity, f.Message = pets.Note, "No open pack defines the cue "+quoted(cue.Value)+". It may be one of the game's, whose sound bank is not at hand."
		hint = "Give the game's folder with --game to be sure."
	}
	if near := didYouMean(cue.Value, known); near != "" {
		hint = near
	} else if isFileName(cue.Value) {
		hint = "This is a file's name. Give the file a cue in Data/AudioChanges, and name that here."
	} else {
		f.sharing(quoted(cue.Value), "undefined")
	}
	f.hint("%s", hint)
}

func quoted(text string) string { return `"` + text + `"` }

func isFileName(name string) bool {
	return slices.ContainsFunc([]string{".png", ".xnb", ".wav", ".ogg"}, func(extension string) bool {
		return strings.HasSuffix(strings.ToLower(name), extension)
	})
}

// judgeVoices reports where VoicePitch does not do what its name suggests.
func (c *checker) judgeVoices(pet *pets.Pet) {
	i := slices.IndexFunc(pet.Breeds, func(b pets.Breed) bool { return b.VoicePitch != 1 && b.Source.Of("VoicePitch").Known() })
	if i < 0 {
		return
	}
	breed := &pet.Breeds[i]
	who, pitch := subject.Subject{Pet: pet.ID, Breed: breed.ID}, float64(breed.VoicePitch)
	if rate := math.Exp2(pitch - 1); math.Abs(rate-pitch) > 0.1 {
		c.add(pets.Note, "differs-from-wiki", breed.Source.Of("VoicePitch"), "A VoicePitch of %g plays voices at %.2f times their speed: each whole step from 1 is an octave.", breed.VoicePitch, rate).
			about(who, "").sharing(pet.ID, "VoicePitch")
	}
	for _, sound := range soundsOf(pet) {
		if sound.cue.Value == pets.Bark && !sound.voice {
			c.add(pets.Warning, "differs-from-wiki", sound.at, "The BARK of %s's %s ignores the breeds' VoicePitch, which applies only to voices.", pet.ID, sound.behavior).
				hint(`Set "SoundIsVoice": true beside it.`).about(who, sound.behavior).sharing(pet.ID+"'s "+sound.behavior, "SoundIsVoice")
		}
	}
}

// judgeRecordings decodes each pack's sound that an animal asks for. The loader
// has looked only at its container.
func (c *checker) judgeRecordings() {
	asked := c.askedCues()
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
			if err != nil {
				cause, _, _ := strings.Cut(err.Error(), "; ") // without the decoder's own advice
				c.add(pets.Error, "bad-file", cue.Source.Of("FilePaths"), "%s cannot be played: %s.", strings.TrimPrefix(name, listed.At.Pack+"/"), cause).
					hint("Save it again as 16-bit WAV or as Ogg Vorbis.")
			}
		}
	}
}

func (c *checker) askedCues() map[string]bool {
	asked := map[string]bool{}
	for _, pet := range c.catalog.Pets() {
		asked[pet.BarkSound.Value], asked[pet.ContentSound.Value] = true, true
		for _, breed := range pet.Breeds {
			asked[breed.BarkOverride.Value] = true
		}
		for _, sound := range soundsOf(pet) {
			asked[sound.cue.Value] = true
		}
	}
	for _, animal := range c.catalog.Animals() {
		asked[animal.Sound.Value], asked[animal.BabySound.Value] = true, true
	}
	return asked
}
