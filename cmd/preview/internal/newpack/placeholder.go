package newpack

import (
	"bytes"
	"image"
	"image/png"
	"regexp"
	"slices"
	"strings"

	"petpreview/assets"
	"petpreview/pets"
)

// placeholderDescription matches those that a new or a drafted pack is given, and
// the one in the game's wiki's example.
var placeholderDescription = regexp.MustCompile(`^(Adds a (new type of pet|farm animal|breed of \w+)|` +
	`Repaints (a|the) \w+( \w+)?|Changes some of the animals|One or two sentences about the mod)\.$`)

// IsPlaceholderDescription reports whether a manifest's Description is empty, or still as a new pack has it.
func IsPlaceholderDescription(text string) bool {
	return strings.TrimSpace(text) == "" || placeholderDescription.MatchString(text)
}

// StandIns are the pictures and sounds that a new pack may start with.
type StandIns struct {
	pictures []image.Image
	sounds   [][]byte
}

// LoadStandIns returns them all.
func LoadStandIns() (*StandIns, error) {
	catalog, err := assets.Open(nil, assets.Options{Game: assets.NoGame})
	if err != nil {
		return nil, err
	}
	s, p := &StandIns{}, &pack{standIns: catalog}
	for _, asset := range catalog.AssetNames() {
		if sheet := catalog.Image(asset); sheet != nil && strings.HasPrefix(asset, "Animals/") {
			s.pictures = append(s.pictures, sheet)
		}
	}
	var sounds []pets.SoundField
	for _, pet := range catalog.Pets() {
		sounds = slices.AppendSeq(sounds, pet.Sounds())
		for _, breed := range pet.Breeds {
			s.pictures = append(s.pictures, cut(p.image(breed.IconTexture.Value), breed.IconSourceRect.Bounds()))
		}
	}
	for _, animal := range catalog.Animals() {
		sounds = slices.AppendSeq(sounds, animal.Sounds())
		s.pictures = append(s.pictures, shopPicture(animal, p.image(animal.Texture.Value)))
	}
	for _, sound := range sounds {
		if cue, ok := catalog.Cue(sound.Cue); ok {
			wav, _ := catalog.SoundFile(cue.Variants[0].Waves[0].File) // It is built in.
			s.sounds = append(s.sounds, wav)
		}
	}
	return s, p.err
}

// Holds reports whether a file's content is one of the stand-ins. A picture
// that has only been saved again by an editor still is.
func (s *StandIns) Holds(data []byte) bool {
	config, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return slices.ContainsFunc(s.sounds, func(sound []byte) bool { return bytes.Equal(sound, data) })
	}
	var picture image.Image
	return slices.ContainsFunc(s.pictures, func(standIn image.Image) bool {
		if standIn.Bounds().Size() != image.Pt(config.Width, config.Height) {
			return false
		}
		if picture == nil && err == nil {
			picture, err = png.Decode(bytes.NewReader(data))
		}
		return err == nil && looksTheSame(picture, standIn)
	})
}

// looksTheSame compares two pictures of one size, but for the rounding of translucent colours.
func looksTheSame(a, b image.Image) bool {
	const rounding = 0x200
	near := func(p, q uint32) bool { return max(p, q)-min(p, q) <= rounding }
	shift := b.Bounds().Min.Sub(a.Bounds().Min)
	for y := a.Bounds().Min.Y; y < a.Bounds().Max.Y; y++ {
		for x := a.Bounds().Min.X; x < a.Bounds().Max.X; x++ {
			r1, g1, b1, a1 := a.At(x, y).RGBA()
			r2, g2, b2, a2 := b.At(x+shift.X, y+shift.Y).RGBA()
			if !near(r1, r2) || !near(g1, g2) || !near(b1, b2) || !near(a1, a2) {
				return false
			}
		}
	}
	return true
}
