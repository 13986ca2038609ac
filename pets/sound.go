package pets

import "iter"

// SoundField is a field of an animal's data that names a cue.
type SoundField struct {
	Cue      string   // may be [Bark]; never empty
	At       Position // where it is written
	Breed    string   // the breed whose field it is, if any
	Behavior string   // the behaviour that plays it, if any
	IsVoice  bool     // whether a behaviour's sound takes the breed's pitch
}

// Sounds yields every field of the pet that names a cue.
func (p *Pet) Sounds() iter.Seq[SoundField] {
	return func(yield func(SoundField) bool) {
		more := true
		visit := func(cue Text, source *Source, name string, field SoundField) {
			if more && cue.Value != "" {
				field.Cue, field.At = cue.Value, source.Of(name)
				more = yield(field)
			}
		}
		visit(p.BarkSound, &p.Source, "BarkSound", SoundField{})
		visit(p.ContentSound, &p.Source, "ContentSound", SoundField{})
		for i := range p.Breeds {
			breed := &p.Breeds[i]
			visit(breed.BarkOverride, &breed.Source, "BarkOverride", SoundField{Breed: breed.ID})
		}
		for i := range p.Behaviors {
			b := &p.Behaviors[i]
			visit(b.SoundOnStart, &b.Source, "SoundOnStart", SoundField{Behavior: b.ID, IsVoice: b.SoundIsVoice})
			for j := range b.Animation {
				entry := &b.Animation[j]
				visit(entry.Sound, &entry.Source, "Sound", SoundField{Behavior: b.ID, IsVoice: entry.SoundIsVoice})
			}
		}
	}
}

// Sounds yields every field of the farm animal that names a cue.
func (a *FarmAnimal) Sounds() iter.Seq[SoundField] {
	return func(yield func(SoundField) bool) {
		for _, field := range []SoundField{
			{Cue: a.Sound.Value, At: a.Source.Of("Sound")},
			{Cue: a.BabySound.Value, At: a.Source.Of("BabySound")},
		} {
			if field.Cue != "" && !yield(field) {
				return
			}
		}
	}
}
