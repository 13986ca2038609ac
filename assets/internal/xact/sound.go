package xact

import "petpreview/pets"

// The flags of a sound.
const (
	hasTracks  = 0x01
	hasCurves  = 0x0E
	hasEffects = 0x10
)

// The types of event.
const (
	playWave       = 1
	playList       = 3
	playVariedWave = 4
	playVariedList = 6
	setVolume      = 8
)

// sound reads one wave, or tracks that play together.
func (r *cueReader) sound() []pets.Variant {
	flags, category, volume, pitch := r.U8(), r.U16(), decibels(r.U8()), octaves(r.I16())
	r.Skip(3) // priority and length
	if category < len(r.categories) {
		volume += r.categories[category]
	}
	variants, tracks := silence(), 0
	if flags&hasTracks == 0 {
		variants = r.wave()
	} else {
		tracks = r.U8()
	}
	for _, block := range []int{hasCurves, hasEffects} {
		if flags&block != 0 {
			r.Skip(r.U16() - 2)
		}
	}
	for i := 0; i < tracks && r.spend(1); i++ {
		volume := decibels(r.U8())
		track := adjust(r.at(r.I32(), r.track), pets.Wave{Decibels: exactly(volume)})
		r.Skip(4) // filter
		variants = r.together(variants, track)
	}
	return adjust(variants, pets.Wave{Decibels: exactly(volume), Octaves: exactly(pitch)})
}

func (r *cueReader) track() []pets.Variant {
	variants := silence()
	for events := r.U8(); events > 0 && r.spend(1); events-- {
		variants = r.together(variants, r.event())
	}
	return variants
}

func (r *cueReader) event() []pets.Variant {
	head := r.U32()
	r.Skip(3) // a random extra delay, and a marker
	kind, by := head&31, pets.Wave{Delay: pets.Millis(head >> 5 & 0xFFFF)}
	var variants []pets.Variant
	switch kind {
	case playWave, playVariedWave:
		r.Skip(1) // flags
		variants = r.wave()
		r.Skip(5) // loop count and panning
	case playList, playVariedList:
		r.Skip(6) // flags, loop count and panning
	case setVolume:
		r.Skip(15)
		return silence()
	default:
		r.Fail("there is an event of the unknown type %d", kind)
	}
	if kind == playVariedWave || kind == playVariedList {
		by.Octaves, by.Decibels = r.ranges()
	}
	if kind == playList || kind == playVariedList {
		variants = r.choice(r.U16(), r.U16(), weightedWave)
	}
	return adjust(variants, by)
}

// ranges reads how far each play may vary. A range that is switched off still
// holds figures.
func (r *cueReader) ranges() (pitch, volume pets.Span) {
	const pitchOn, volumeOn = 0x1000, 0x2000
	pitch = pets.Span{Min: octaves(r.I16()), Max: octaves(r.I16())}
	volume = pets.Span{Min: decibels(r.U8()), Max: decibels(r.U8())}
	r.Skip(16) // filter
	switches := r.U16()
	if switches&pitchOn == 0 {
		pitch = pets.Span{}
	}
	if switches&volumeOn == 0 {
		volume = pets.Span{}
	}
	return pitch, volume
}
