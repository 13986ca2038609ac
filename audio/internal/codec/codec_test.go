package codec

import (
	"bytes"
	"encoding/binary"
	"errors"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func fixture(t testing.TB, name string) []byte {
	t.Helper()
	file, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// tolerances gives each test sound the root-mean-square error that its encoding allows.
var tolerances = map[string]float64{
	"pcm_u8.wav": 0.005, "pcm_s16le.wav": 2e-5, "pcm_s24le.wav": 2e-7, "pcm_s32le.wav": 1e-7,
	"pcm_f32le.wav": 1e-7, "pcm_f64le.wav": 1e-7, "surround.wav": 2e-5,
	"adpcm_ms.wav": 0.02, "adpcm_ima_wav.wav": 0.02, "mono_ms.wav": 0.02, "mono_ima.wav": 0.02,
	"vorbis.ogg": 0.02, "mono.ogg": 0.02,
}

func TestEveryEncodingGivesTheTone(t *testing.T) {
	for name, tolerance := range tolerances {
		pcm, err := Decode(fixture(t, name))
		channels := 2
		if strings.HasPrefix(name, "mono") {
			channels = 1
		}
		if err != nil || pcm.Rate != 8000 || pcm.Channels != channels || len(pcm.Samples) < 800*channels {
			t.Fatalf("%s: %d samples, %d channels, %d Hz, %v", name, len(pcm.Samples), pcm.Channels, pcm.Rate, err)
		}
		var sum float64
		for i := 20 * channels; i < 780*channels; i++ { // the lossy encodings take a moment to settle
			want := math.Sin(2*math.Pi*float64(440+220*(i%channels))*float64(i/channels)/8000) / 2
			sum += math.Pow(float64(pcm.Samples[i])-want, 2)
		}
		if got := math.Sqrt(sum / float64(760*channels)); got > tolerance {
			t.Errorf("%s is off by %g", name, got)
		}
	}
}

func TestCutOffFilesAreErrors(t *testing.T) {
	for name := range tolerances {
		file := fixture(t, name)
		for n := 4; n < len(file); n++ {
			if _, err := Decode(file[:n]); !errors.Is(err, errCutOff) {
				t.Fatalf("%s cut to %d bytes: %v", name, n, err)
			}
		}
	}
}

func chunk(id string, body ...byte) []byte {
	return append(binary.LittleEndian.AppendUint32([]byte(id), uint32(len(body))), body...)
}

func format(tag, channels, block, bits uint16) []byte {
	body, _ := binary.Append(nil, binary.LittleEndian, []uint16{tag, channels, 8000, 0, 0, 0, block, bits})
	return chunk("fmt ", body...)
}

func riff(chunks ...[]byte) []byte {
	return append([]byte("RIFF\x00\x00\x00\x00WAVE"), slices.Concat(chunks...)...)
}

func TestWAVsAsEditorsWriteThem(t *testing.T) {
	pcm16, data := format(tagInteger, 1, 2, 16), chunk("data", 0, 0x40, 0, 0xc0)
	for name, file := range map[string][]byte{
		"odd chunk, padded":     riff(pcm16, chunk("LIST", 1, 2, 3), []byte{0}, data),
		"odd chunk, not padded": riff(pcm16, chunk("LIST", 1, 2, 3), data),
		"data first":            riff(data, pcm16),
		"junk at the end":       riff(pcm16, data, []byte("id3 \xff\xff")),
		"streamed":              riff(pcm16, []byte("data\xff\xff\xff\xff"), data[8:]),
		"piped by sox":          riff(pcm16, []byte("data\x00\xf0\xff\x7f"), data[8:]),
		"piped by arecord":      riff(pcm16, []byte("data\x00\x00\x00\x80"), data[8:]),
		"piped with no lengths": riff(pcm16, chunk("data"), data[8:]),
		"24 bits in 32":         riff(format(tagInteger, 1, 4, 24), chunk("data", 0, 0, 0, 0x40, 0, 0, 0, 0xc0)),
	} {
		if pcm, err := Decode(file); err != nil || !slices.Equal(pcm.Samples, []float32{0.5, -0.5}) {
			t.Errorf("%s: got %v, %v", name, pcm.Samples, err)
		}
	}
}

func TestMicrosoftADPCMRoundsDown(t *testing.T) {
	pcm, err := Decode(riff(format(tagMSADPCM, 1, 70, 4), chunk("data", 3, 0x10, 0, 0xca, 0xff, 0xe3, 0xff, 0, 0)))
	want := []float32{scale(-29), scale(-54), scale(-48), scale(-50), scale(-50), scale(-50)}
	if err != nil || !slices.Equal(pcm.Samples, want) {
		t.Errorf("got %v, %v; want %v", pcm.Samples, err, want)
	}
}

func TestBadFilesSayWhy(t *testing.T) {
	ogg := fixture(t, "vorbis.ogg")
	overwrite := func(at int, with string) []byte { return slices.Concat(ogg[:at], []byte(with), ogg[at+len(with):]) }
	comments := bytes.Index(ogg, []byte("\x03vorbis")) + 7
	for _, c := range []struct {
		file []byte
		want string
	}{
		{nil, "is empty"},
		{[]byte("ID3\x04"), "is an MP3"},
		{[]byte("hello"), "neither WAV nor Ogg"},
		{overwrite(28, "OpusHead"), "Ogg Opus"},
		{overwrite(len(ogg)-9, "damage"), "wrong checksum"},
		{overwrite(bytes.LastIndex(ogg, []byte(oggMagic))+6, "\xff\xff\xff\xff"), "the limit at its rate is 2097 s"},
		{overwrite(comments+4+int(u32(ogg[comments:])), "\xff\xff\xff\x7f"), "headers are damaged"},
		{overwrite(bytes.Index(ogg, []byte("BCV"))+3, "\xff\xff\xff\xff\xff"), "headers are damaged"},
		{riff(format(0x55, 1, 1, 0), chunk("data", 0)), "encoding 0x0055"},
		{riff(format(tagInteger, 0, 2, 16), chunk("data", 0)), "0 channels"},
		{riff(format(tagMSADPCM, 2, 0, 4), chunk("data", 0)), "too short"},
		{riff(format(tagMSADPCM, 1, 7, 4), chunk("data", 9, 0, 0, 0, 0, 0, 0)), "no ADPCM predictor 9"},
		{riff(format(tagIMAADPCM, 1, 1024, 4), chunk("data", make([]byte, 17<<20)...)), "the limit at its rate"},
	} {
		if _, err := Decode(c.file); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for name := range tolerances {
		f.Add(fixture(f, name))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		pcm, err := Decode(file)
		if err != nil {
			return
		}
		if pcm.Rate < 1 || pcm.Channels < 1 || pcm.Channels > 2 || len(pcm.Samples)%pcm.Channels != 0 {
			t.Fatalf("%d samples, %d channels, %d Hz", len(pcm.Samples), pcm.Channels, pcm.Rate)
		}
		if i := slices.IndexFunc(pcm.Samples, func(s float32) bool { return s*0 != 0 }); i >= 0 {
			t.Fatalf("sample %d is %v", i, pcm.Samples[i])
		}
	})
}
