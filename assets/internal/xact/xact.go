// Package xact reads the game's sounds from its XACT folder: a sound bank that
// says which waves each cue plays, wave banks that hold them, and settings that
// give each category its volume.
//
// The largest wave bank has some 460 MB, so only its table is kept, and a wave
// is read by itself when it is asked for.
package xact

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"petpreview/pets"
)

// ErrNoBank means that a folder has no sound bank at all.
var ErrNoBank = errors.New("there is no sound bank")

// maxTable bounds the files and tables that are read whole. The game's sound
// bank has 32 kB.
const maxTable = 4 << 20

// Banks is an opened XACT folder. It is immutable and holds no file open.
type Banks struct {
	sounds *soundBank
	waves  []*waveBank // in the sound bank's order; nil where one is unusable

	// Faults says why a wave bank or the settings could not be used.
	Faults []error
}

// Open reads the tables of the banks at the top of a folder, whose files must
// implement [io.ReaderAt].
func Open(folder fs.FS) (*Banks, error) {
	entries, _ := fs.ReadDir(folder, ".") // an unreadable folder has no bank
	files := map[string][]string{}
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), ".") {
			extension := strings.ToLower(path.Ext(entry.Name()))
			files[extension] = append(files[extension], entry.Name())
		}
	}
	if len(files[".xsb"]) == 0 {
		return nil, ErrNoBank
	}
	sounds, err := parseFile(folder, shortest(files[".xsb"]), parseSoundBank)
	if err != nil {
		return nil, err
	}
	b := &Banks{sounds: sounds}
	if len(files[".xgs"]) > 0 {
		sounds.categories, err = parseFile(folder, shortest(files[".xgs"]), parseCategories)
		if err != nil {
			b.Faults = append(b.Faults, err)
		}
	}
	b.openWaveBanks(folder, files[".xwb"])
	return b, nil
}

// shortest tells an original from the backups that people leave beside it,
// such as "Sound Bank - Copy.xsb".
func shortest(names []string) string {
	return slices.MinFunc(names, func(a, b string) int { return len(a) - len(b) })
}

func parseFile[T any](folder fs.FS, name string, parse func([]byte) (T, error)) (parsed T, err error) {
	file, err := folder.Open(name)
	if err != nil {
		return parsed, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxTable))
	if err == nil {
		parsed, err = parse(data)
	}
	if err != nil {
		err = fmt.Errorf("%s: %w", name, err)
	}
	return parsed, err
}

// openWaveBanks finds each bank that the sound bank names: by the name inside a
// file, or failing that by the file's own.
func (b *Banks) openWaveBanks(folder fs.FS, files []string) {
	slices.SortStableFunc(files, func(a, b string) int { return len(a) - len(b) })
	var banks []*waveBank
	broken := map[string]error{}
	for _, file := range files {
		if bank, err := openWaveBank(folder, file); err != nil {
			broken[strings.ToLower(file)] = err
		} else {
			banks = append(banks, bank)
		}
	}
	b.waves = make([]*waveBank, len(b.sounds.banks))
	for i, name := range b.sounds.banks {
		found := slices.IndexFunc(banks, func(w *waveBank) bool { return w.name == name })
		if found < 0 {
			found = slices.IndexFunc(banks, func(w *waveBank) bool { return strings.EqualFold(w.file, name+".xwb") })
		}
		switch err := broken[strings.ToLower(name)+".xwb"]; {
		case found >= 0:
			b.waves[i] = banks[found]
		case err != nil:
			b.Faults = append(b.Faults, err)
		default:
			b.Faults = append(b.Faults, fmt.Errorf("the wave bank %q is missing", name))
		}
	}
}

// Names returns the name of every cue, sorted.
func (b *Banks) Names() []string { return slices.Sorted(maps.Keys(b.sounds.cues)) }

// Has reports whether there is a cue of exactly that name.
func (b *Banks) Has(name string) bool {
	_, ok := b.sounds.cues[name]
	return ok
}

// Cue returns a cue, all of whose waves can be had from [Banks.Wave]. It reads no file.
func (b *Banks) Cue(name string) (pets.Cue, error) {
	variants, err := b.sounds.variants(name)
	if err != nil {
		return pets.Cue{}, err
	}
	for _, variant := range variants {
		for _, wave := range variant.Waves {
			if _, _, err := b.find(wave.File); err != nil {
				return pets.Cue{}, err
			}
		}
	}
	return pets.Cue{ID: name, Variants: variants}, nil
}

// Wave reads the wave that a cue names as its File, and returns it as a WAV
// file of PCM or Microsoft ADPCM.
func (b *Banks) Wave(file string) ([]byte, error) {
	bank, wave, err := b.find(file)
	if err != nil {
		return nil, err
	}
	return bank.read(wave)
}

// A wave's name holds the numbers of its bank and of itself.
const (
	wavePrefix = "xact:"
	waveName   = wavePrefix + "%d/%d"
)

// IsWave reports whether file has the form of the names that [Banks.Wave] takes.
func IsWave(file string) bool { return strings.HasPrefix(file, wavePrefix) }

func (b *Banks) find(file string) (*waveBank, wave, error) {
	var bank, number int
	_, err := fmt.Sscanf(file, waveName, &bank, &number)
	if err != nil || bank < 0 || bank >= len(b.waves) || b.waves[bank] == nil {
		return nil, wave{}, fmt.Errorf("the wave bank of %s is missing or unreadable", file)
	}
	w, err := b.waves[bank].wave(number)
	if err != nil {
		err = fmt.Errorf("%s, wave %d: %w", b.waves[bank].file, number, err)
	}
	return b.waves[bank], w, err
}
