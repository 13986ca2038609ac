package assets

import "petpreview/pets"

// Cue returns the sound of exactly that name: a pack's, or else the game's or
// its stand-in.
func (c *Catalog) Cue(id string) (*pets.Cue, bool) {
	if cue, ok := c.cues[id]; ok {
		return cue, true
	}
	cue, origin := c.base.cue(id)
	return cue, origin != Missing
}

// CueOrigin says where the sound of that name comes from. Without the game's
// sound bank, a cue that is [Missing] may still be one of the game's.
func (c *Catalog) CueOrigin(id string) Origin {
	if _, ok := c.cues[id]; ok {
		return FromPack
	}
	_, origin := c.base.cue(id)
	return origin
}

// Cues returns the cues that packs define, in order.
func (c *Catalog) Cues() []PackCue { return c.packCues }

// SoundFile returns the WAV or Ogg Vorbis bytes that a [pets.Wave] names. A
// pack's file is read at the time of the call.
func (c *Catalog) SoundFile(name string) ([]byte, error) {
	if file, ok := c.sounds[name]; ok {
		return file.Fetch()
	}
	return c.base.soundFile(name)
}
