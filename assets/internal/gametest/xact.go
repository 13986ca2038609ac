package gametest

import (
	"maps"
	"slices"
)

func padded(name string) []byte { return append([]byte(name), make([]byte, 64-len(name))...) }

// Wave is a recording in a wave bank.
type Wave struct {
	Format uint32
	Audio  []byte
}

// PCM returns a 16-bit mono wave.
func PCM(rate int, samples ...int16) Wave {
	return Wave{Format: 1<<31 | uint32(rate)<<5 | 1<<2, Audio: pack(nil, samples)}
}

// ADPCM returns a wave whose blocks have 70 bytes for each channel.
func ADPCM(rate, channels int, blocks []byte) Wave {
	return Wave{Format: 48<<23 | uint32(rate)<<5 | uint32(channels)<<2 | 2, Audio: blocks}
}

// WaveBank returns an .xwb file.
func WaveBank(name string, waves ...Wave) []byte {
	var entries, audio []byte
	for _, w := range waves {
		entries = pack(entries, 0, w.Format, len(audio), len(w.Audio), 0, 0)
		audio = append(audio, w.Audio...)
	}
	const dataAt, entriesAt = 52, 148
	return pack(nil, "WBND", 46, 44, dataAt, 96, entriesAt, len(entries), 0, 0, 0, 0, entriesAt+len(entries), len(audio),
		0, len(waves), padded(name), 24, 64, 4, [12]byte{}, entries, audio)
}

// Category is a group of sounds with a volume byte.
type Category struct {
	Name   string
	Volume byte
}

// Settings returns an .xgs file.
func Settings(categories ...Category) []byte {
	var table, names []byte
	for _, c := range categories {
		table, names = pack(table, [8]byte{}, c.Volume, byte(0)), pack(names, c.Name, byte(0))
	}
	const tableAt = 77
	return pack(nil, "XGSF", [15]byte{}, uint16(len(categories)), [12]byte{}, tableAt, [20]byte{}, tableAt+len(table),
		[16]byte{}, table, names)
}

// Pick names a wave, with its weight where it is one of several.
type Pick struct {
	Wave         uint16
	Bank, Weight byte
}

func (p Pick) plain() []byte    { return pack(nil, p.Wave, p.Bank) }
func (p Pick) weighted() []byte { return pack(p.plain(), byte(0), p.Weight) }

// Ranges is how far the plays of an event vary.
type Ranges struct {
	Pitch    [2]int16
	Volume   [2]byte
	_        [16]byte
	Switches uint16
}

// Event plays one wave or one of several, or with none sets the volume.
type Event struct {
	Millis int
	Picks  []Pick
	Ranges *Ranges
}

const randomOrder = 3

func (e Event) bytes() []byte {
	var ranges, parts []byte
	kind := 0
	if e.Ranges != nil {
		ranges, kind = pack(nil, *e.Ranges), 3
	}
	switch len(e.Picks) {
	case 0:
		kind, parts = 8, make([]byte, 15)
	case 1:
		kind, parts = kind+1, pack(nil, byte(0), e.Picks[0].plain(), [5]byte{}, ranges)
	default:
		kind, parts = kind+3, pack(nil, [6]byte{}, ranges, uint16(len(e.Picks)), uint16(randomOrder), 0)
		for _, p := range e.Picks {
			parts = append(parts, p.weighted()...)
		}
	}
	return pack(nil, e.Millis<<5|kind, "\x00\x00\xFF", parts)
}

// Track is a part of a sound.
type Track struct {
	Volume byte
	Events []Event
}

// Sound plays its tracks, or with none its Pick.
type Sound struct {
	Pick
	Category uint16
	Volume   byte
	Pitch    int16
	Effects  bool // it has a curve block and an effect block
	Tracks   []Track
}

// CueKind is how a cue refers to its sounds.
type CueKind int

// The kinds of cue. The tables of waves use only the Pick of each sound.
const (
	Simple CueKind = iota
	Complex
	WaveTable
	SoundTable
	VariableTable
	PlainWaveTable
)

// Cue is an entry of a sound bank.
type Cue struct {
	Kind   CueKind
	Sounds []Sound
}

// PlainCue returns a cue that plays a wave of the first bank unchanged.
func PlainCue(wave uint16) Cue {
	return Cue{Sounds: []Sound{{Pick: Pick{Wave: wave}, Volume: 180}}}
}

// heap is a sound bank that grows at its end.
type heap []byte

func (h *heap) add(values ...any) (offset int) {
	offset = len(*h)
	*h = pack(*h, values...)
	return offset
}

func (h *heap) sound(s Sound) int {
	flags, what, blocks := byte(0), s.plain(), []byte(nil)
	if s.Effects {
		flags, blocks = 0x12, pack(nil, uint16(7), byte(1), 391, uint16(7), [5]byte{})
	}
	for _, track := range s.Tracks {
		flags, what = flags|1, []byte{byte(len(s.Tracks))}
		blocks = pack(blocks, track.Volume, h.add(byte(len(track.Events))), 0)
		for _, event := range track.Events {
			h.add(event.bytes())
		}
	}
	return h.add(flags, s.Category, s.Volume, s.Pitch, [3]byte{}, what, blocks)
}

func (h *heap) table(cue Cue) int {
	var entries []byte
	kind := 0
	for _, s := range cue.Sounds {
		switch cue.Kind {
		case SoundTable:
			kind, entries = 1, pack(entries, h.sound(s), byte(0), s.Weight)
		case VariableTable:
			kind, entries = 3, pack(entries, h.sound(s), [12]byte{})
		case PlainWaveTable:
			kind, entries = 4, pack(entries, s.plain())
		default:
			entries = pack(entries, s.weighted())
		}
	}
	return h.add(uint16(len(cue.Sounds)), uint16(kind<<3|randomOrder), 0, entries)
}

// SoundBank returns an .xsb file.
func SoundBank(waveBanks []string, cues map[string]Cue) []byte {
	h := make(heap, 138)
	for _, name := range waveBanks {
		h.add(padded(name))
	}
	var simple, others, simpleNames, otherNames []byte
	for _, name := range slices.Sorted(maps.Keys(cues)) {
		switch cue := cues[name]; cue.Kind {
		case Simple:
			simple, simpleNames = pack(simple, byte(4), h.sound(cue.Sounds[0])), pack(simpleNames, name, byte(0))
			continue
		case Complex:
			others = pack(others, byte(4), h.sound(cue.Sounds[0]), [10]byte{})
		default:
			others = pack(others, byte(0), h.table(cue), [10]byte{})
		}
		otherNames = pack(otherNames, name, byte(0))
	}
	header := pack(nil, "SDBK", uint16(46), uint16(43), [11]byte{}, uint16(len(simple)/5), uint16(len(others)/15),
		0, byte(len(waveBanks)), [6]byte{}, h.add(simple), h.add(others), h.add(simpleNames, otherNames), [12]byte{}, 138)
	copy(h, header)
	return h
}
