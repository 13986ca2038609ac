package assets

import (
	"petpreview/assets/internal/base"
	"petpreview/pets"
)

// Cue returns the sound of exactly that name: a pack's, or else the game's or
// its stand-in.
func (c *Catalog) Cue(id string) (*pets.Cue, bool) {
	if cue, ok := c.cues.byID[id]; ok {
		return cue, true
	}
	cue, origin := c.base.Cue(id)
	return cue, origin != base.Missing
}

// CueOrigin says where the sound of that name comes from. Without the game's
// sound bank, a cue that is [Missing] may still be one of the game's.
func (c *Catalog) CueOrigin(id string) Origin {
	if _, ok := c.cues.byID[id]; ok {
		return FromPack
	}
	_, origin := c.base.Cue(id)
	return Origin(origin)
}

// Cues returns the cues that packs define, in order.
func (c *Catalog) Cues() []PackCue { return c.cues.listed }

// SoundFile returns the WAV or Ogg Vorbis bytes that a [pets.Wave] names.
func (c *Catalog) SoundFile(name string) ([]byte, error) {
	if read, ok := c.cues.files[name]; ok {
		return read()
	}
	return c.base.SoundFile(name)
}
