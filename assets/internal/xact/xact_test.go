package xact

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"petpreview/assets/internal/gametest"
)

type (
	cue   = gametest.Cue
	sound = gametest.Sound
	pick  = gametest.Pick
	track = gametest.Track
	event = gametest.Event
)

func tracks(tracks ...track) cue { return cue{Sounds: []sound{{Volume: 180, Tracks: tracks}}} }

func events(events ...event) cue { return tracks(track{Volume: 180, Events: events}) }

func table(kind gametest.CueKind) cue {
	return cue{Kind: kind, Sounds: []sound{{Pick: pick{Weight: 30}, Volume: 90}, {Pick: pick{Wave: 1, Weight: 10}, Volume: 180}}}
}

func ranges(switches uint16) *gametest.Ranges {
	return &gametest.Ranges{Pitch: [2]int16{-100, 200}, Volume: [2]byte{143, 202}, Switches: switches}
}

func cues() map[string]cue {
	one, two := []pick{{Wave: 1}}, []pick{{Weight: 255}, {Wave: 1, Weight: 255}}
	return map[string]cue{
		"plain":     gametest.PlainCue(0),
		"low":       {Kind: gametest.Complex, Sounds: []sound{{Pick: pick{Bank: 1}, Volume: 90, Pitch: -500, Effects: true}}},
		"step":      {Sounds: []sound{{Category: 1, Volume: 180}}},
		"waves":     table(gametest.WaveTable),
		"sounds":    table(gametest.SoundTable),
		"variable":  table(gametest.VariableTable),
		"even":      table(gametest.PlainWaveTable),
		"delayed":   events(event{}, event{Millis: 250, Picks: one}),
		"pitched":   events(event{Picks: one, Ranges: ranges(0x1000)}),
		"unvaried":  events(event{Picks: one, Ranges: ranges(0xC000)}),
		"list":      events(event{Picks: two, Ranges: ranges(0x2000)}),
		"layered":   tracks(track{Volume: 90, Events: []event{{Picks: one}}}, track{Volume: 180, Events: []event{{Picks: two}}}),
		"lost":      gametest.PlainCue(9),
		"explosive": events(slices.Repeat([]event{{Picks: two}}, 40)...),
	}
}

func folder() fstest.MapFS {
	return fstest.MapFS{
		"Sound Bank.xsb":        {Data: gametest.SoundBank([]string{"Wave Bank", "Extra"}, cues())},
		"Sound Bank - Copy.xsb": {},
		"Wave Bank.xwb":         {Data: gametest.WaveBank("unnamed", gametest.PCM(8000, 1, -2), gametest.PCM(8000, make([]int16, 5000)...))},
		"Wave Bank(1.4).XWB":    {Data: gametest.WaveBank("Extra", gametest.ADPCM(44077, 2, make([]byte, 140)))},
		"Settings.xgs":          {Data: gametest.Settings(gametest.Category{Name: "Sound", Volume: 180}, gametest.Category{Name: "Footsteps", Volume: 143})},
	}
}

func open(t *testing.T, folder fs.FS) *Banks {
	t.Helper()
	banks, err := Open(folder)
	if err != nil {
		t.Fatal(err)
	}
	return banks
}

func describe(banks *Banks, name string) string {
	cue, err := banks.Cue(name)
	if err != nil {
		return err.Error()
	}
	var variants []string
	for _, v := range cue.Variants {
		text := fmt.Sprintf("%.2f:", v.Weight)
		for _, w := range v.Waves {
			text += fmt.Sprintf(" %s %dms %.0fdB %.1f", strings.TrimPrefix(w.File, wavePrefix), w.Delay, w.Decibels, w.Octaves)
		}
		variants = append(variants, strings.NewReplacer(" 0ms", "", " {0 0}dB", "", " {0.0 0.0}", "").Replace(text))
	}
	return strings.Join(variants, "; ")
}

func TestCues(t *testing.T) {
	banks := open(t, folder())
	for name, want := range map[string]string{
		"plain":     "1.00: 0/0",
		"low":       "1.00: 1/0 {-12 -12}dB {-0.5 -0.5}",
		"step":      "1.00: 0/0 {-5 -5}dB",
		"waves":     "0.75: 0/0; 0.25: 0/1",
		"sounds":    "0.75: 0/0 {-12 -12}dB; 0.25: 0/1",
		"variable":  "0.50: 0/0 {-12 -12}dB; 0.50: 0/1",
		"even":      "0.50: 0/0; 0.50: 0/1",
		"delayed":   "1.00: 0/1 250ms",
		"pitched":   "1.00: 0/1 {-0.1 0.2}",
		"unvaried":  "1.00: 0/1",
		"list":      "0.50: 0/0 {-4 2}dB; 0.50: 0/1 {-4 2}dB",
		"layered":   "0.50: 0/1 {-12 -12}dB 0/0; 0.50: 0/1 {-12 -12}dB 0/1",
		"lost":      "Wave Bank.xwb, wave 9: the bank has only 2 waves",
		"explosive": "the cue has more than 16384 parts",
		"Plain":     `the sound bank has no cue "Plain"`,
	} {
		if got := describe(banks, name); got != want && (name != "explosive" || !strings.HasSuffix(got, want)) {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
	if names := banks.Names(); len(names) != len(cues()) || banks.Faults != nil {
		t.Errorf("got the names %q and the faults %v", names, banks.Faults)
	}
}

func TestWavesAreWAVFiles(t *testing.T) {
	banks := open(t, folder())
	const want = "RIFF(\x00\x00\x00WAVEfmt \x10\x00\x00\x00\x01\x00\x01\x00\x40\x1f\x00\x00\x80\x3e\x00\x00\x02\x00\x10\x00" +
		"data\x04\x00\x00\x00\x01\x00\xfe\xff"
	if got, err := banks.Wave("xact:0/0"); string(got) != want {
		t.Errorf("got %q, %v", got, err)
	}
	wav, err := banks.Wave("xact:1/0")
	if err != nil || len(wav) != 78+140 {
		t.Fatalf("got %d bytes, %v", len(wav), err)
	}
	// The codec, channels, rate, block size, frames in a block and count of predictors.
	for offset, want := range map[int]uint16{20: 2, 22: 2, 24: 44077, 32: 140, 38: 128, 40: 7} {
		if got := binary.LittleEndian.Uint16(wav[offset:]); got != want {
			t.Errorf("the ADPCM header has %d at %d, want %d", got, offset, want)
		}
	}
}

// meter counts the bytes that are read from wave banks.
type meter struct {
	fs.FS
	bytes int
}

type meteredFile struct {
	fs.File
	*meter
}

func (m *meter) Open(name string) (fs.File, error) {
	file, err := m.FS.Open(name)
	if name != "Wave Bank.xwb" {
		return file, err
	}
	return meteredFile{file, m}, err
}

func (f meteredFile) ReadAt(p []byte, offset int64) (int, error) {
	f.bytes += len(p)
	return f.File.(io.ReaderAt).ReadAt(p, offset)
}

func TestOnlyTheWantedWaveIsRead(t *testing.T) {
	m := &meter{FS: folder()}
	_, err := open(t, m).Wave("xact:0/0")
	if want := headerSize + bankDataSize + 2*entrySize + 4; err != nil || m.bytes != want {
		t.Errorf("read %d bytes, want %d; error %v", m.bytes, want, err)
	}
}

func TestOneBadFileSparesTheRest(t *testing.T) {
	good := folder()["Wave Bank.xwb"].Data
	poke := func(at int, v byte) []byte {
		data := slices.Clone(good)
		data[at] = v
		return data
	}
	for want, data := range map[string][]byte{
		"Wave Bank.xwb: the file is cut short":                   good[:100],
		"Wave Bank.xwb, wave 0: the file is cut short":           good[:197],
		"Wave Bank.xwb: at byte 0, the signature WBND is missin": poke(0, 'x'),
		"the version 41 is too old":                              poke(4, 41),
		"compact wave banks are not supported":                   poke(54, 2),
		"entries of 24 bytes is not plausible":                   poke(59, 200),
		"it is encoded as XMA or WMA":                            poke(152, 5),
		"0 channels at 8000 Hz cannot be played":                 poke(152, 0),
		"it is larger than the limit of 64 MiB":                  poke(163, 200),
	} {
		files := folder()
		files["Wave Bank.xwb"].Data = data
		banks := open(t, files)
		if got := fmt.Sprint(banks.Faults, describe(banks, "plain")); !strings.Contains(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
		if _, err := banks.Cue("low"); err != nil {
			t.Errorf("%s: the other bank failed too: %v", want, err)
		}
	}
}

func TestMissingFiles(t *testing.T) {
	if _, err := Open(fstest.MapFS{}); !errors.Is(err, ErrNoBank) {
		t.Errorf("got %v", err)
	}
	files := folder()
	delete(files, "Wave Bank(1.4).XWB")
	files["Settings.xgs"].Data = []byte("XGSF")
	banks := open(t, files)
	const want = `[Settings.xgs: at byte 4, the offset 19 lies outside the data the wave bank "Extra" is missing]`
	if got := fmt.Sprint(banks.Faults); got != want || describe(banks, "step") != "1.00: 0/0" {
		t.Errorf("got %s and %s", got, describe(banks, "step"))
	}
}

// fuzzFile replaces one file of a good folder, and plays all that can be played.
func fuzzFile(f *testing.F, name string, seed []byte) {
	f.Add(seed)
	files := folder()
	files["Sound Bank.xsb"].Data = gametest.SoundBank([]string{"Wave Bank"}, map[string]cue{"a": table(gametest.SoundTable)})
	f.Fuzz(func(t *testing.T, data []byte) {
		files[name].Data = data
		banks, err := Open(files)
		if err != nil {
			return
		}
		for _, name := range banks.Names() {
			cue, _ := banks.Cue(name)
			for _, variant := range cue.Variants {
				for _, wave := range variant.Waves {
					if wav, err := banks.Wave(wave.File); err != nil || !bytes.HasPrefix(wav, []byte("RIFF")) {
						t.Fatalf("%s names a wave that cannot be read: %v", name, err)
					}
				}
			}
		}
	})
}

func FuzzSoundBank(f *testing.F) {
	small := cues()
	delete(small, "explosive")
	fuzzFile(f, "Sound Bank.xsb", gametest.SoundBank([]string{"Wave Bank", "Extra"}, small))
}

func FuzzWaveBank(f *testing.F) {
	fuzzFile(f, "Wave Bank.xwb", gametest.WaveBank("Wave Bank", gametest.PCM(8000, 1), gametest.ADPCM(8000, 1, make([]byte, 70))))
}

func FuzzSettings(f *testing.F) { fuzzFile(f, "Settings.xgs", folder()["Settings.xgs"].Data) }
