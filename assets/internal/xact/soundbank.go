package xact

import (
	"cmp"
	"fmt"

	"petpreview/assets/internal/cursor"
	"petpreview/pets"
)

const nameSize = 64

// soundBank is an .xsb file. Only its index is read at first, so that a cue
// that does not parse takes no other with it.
type soundBank struct {
	data       []byte
	banks      []string
	cues       map[string]cueEntry
	categories []float64 // the volume of each, in decibels
}

type cueEntry struct {
	offset int
	table  bool // the offset is that of a variation table, not of a sound
}

func parseSoundBank(data []byte) (*soundBank, error) {
	c := cursor.New(data)
	c.Magic("SDBK")
	simpleCount, complexCount := c.Seek(19).U16(), c.U16()
	bankCount := c.Seek(27).U8()
	simpleAt, complexAt, namesAt := c.Seek(34).I32(), c.I32(), c.I32()
	banksAt := c.Seek(58).I32()

	s := &soundBank{data: data, cues: map[string]cueEntry{}}
	for i := range bankCount {
		s.banks = append(s.banks, c.Seek(banksAt+i*nameSize).Padded(nameSize))
	}
	const simpleSize, complexSize, singleSound = 5, 15, 0x04
	var entries []cueEntry
	for i := 0; i < simpleCount && c.Err() == nil; i++ {
		entries = append(entries, cueEntry{offset: c.Seek(simpleAt + i*simpleSize + 1).I32()})
	}
	for i := 0; i < complexCount && c.Err() == nil; i++ {
		flags := c.Seek(complexAt + i*complexSize).U8()
		entries = append(entries, cueEntry{offset: c.I32(), table: flags&singleSound == 0})
	}
	if len(entries) > 0 {
		c.Seek(namesAt)
	}
	for i := 0; i < len(entries) && c.Err() == nil; i++ {
		s.cues[c.Terminated()] = entries[i]
	}
	return s, c.Err()
}

// variants returns every way in which a cue can sound.
func (s *soundBank) variants(name string) ([]pets.Variant, error) {
	entry, ok := s.cues[name]
	if !ok {
		return nil, fmt.Errorf("the sound bank has no cue %q", name)
	}
	r := cueReader{Cursor: cursor.New(s.data), categories: s.categories, budget: maxWaves}
	r.Seek(entry.offset)
	read := r.sound
	if entry.table {
		read = r.table
	}
	variants := read()
	if r.Err() != nil {
		return nil, fmt.Errorf("in the sound bank %w", r.Err())
	}
	return variants, nil
}

// parseCategories returns the volume of each category of an .xgs file, with the
// game's sliders where a new player has them.
func parseCategories(data []byte) ([]float64, error) {
	const (
		categorySize    = 10
		footstepsSlider = -0.915 // a gain of 0.9; the others stand at 1
	)
	c := cursor.New(data)
	c.Magic("XGSF")
	count, at := c.Seek(19).U16(), c.Seek(33).I32()
	names := c
	names.Seek(c.Seek(57).I32())
	var volumes []float64
	for i := 0; i < count && c.Err() == nil && names.Err() == nil; i++ {
		volume := decibels(c.Seek(at + i*categorySize + 8).U8())
		if names.Terminated() == "Footsteps" {
			volume += footstepsSlider
		}
		volumes = append(volumes, volume)
	}
	if err := cmp.Or(c.Err(), names.Err()); err != nil {
		return nil, err
	}
	return volumes, nil
}
