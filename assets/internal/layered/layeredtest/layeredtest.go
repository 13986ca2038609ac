// Package layeredtest holds what the tests of the working files' readers share.
package layeredtest

import (
	"archive/zip"
	"bytes"
	"image"
	"image/color"
	"image/png"
	"runtime"
	"strings"
	"testing"

	"petpreview/assets/internal/layered"
)

// Reader is a package's Read.
type Reader func(data []byte) (*layered.File, error)

// Colors are what the letters of a picture stand for. A dot is clear.
var Colors = map[byte]color.NRGBA{
	'.': {},
	'R': {R: 255, A: 255},
	'G': {G: 255, A: 255},
	'B': {B: 255, A: 255},
	'K': {A: 255},
	'W': {R: 255, G: 255, B: 255, A: 255},
	'r': {R: 255, A: 128},
}

// Picture returns the picture that rows of letters spell, with a slash between rows.
func Picture(letters string) *image.NRGBA {
	rows := strings.Split(letters, "/")
	p := image.NewNRGBA(image.Rect(0, 0, len(rows[0]), len(rows)))
	for y, row := range rows {
		for x := range len(row) {
			p.SetNRGBA(x, y, Colors[row[x]])
		}
	}
	return p
}

// Dot returns a picture of one pixel.
func Dot(r, g, b, a byte) *image.NRGBA {
	return &image.NRGBA{Pix: []byte{r, g, b, a}, Stride: 4, Rect: image.Rect(0, 0, 1, 1)}
}

// PNG encodes a picture.
func PNG(p image.Image) string {
	var data bytes.Buffer
	_ = png.Encode(&data, p)
	return data.String()
}

// Zip returns an archive of entries, each a name and then its content.
func Zip(entries ...string) []byte {
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	for i := 0; i < len(entries); i += 2 {
		entry, _ := w.Create(entries[i])
		_, _ = entry.Write([]byte(entries[i+1]))
	}
	_ = w.Close()
	return data.Bytes()
}

// Open reads a file that must be good.
func (read Reader) Open(t testing.TB, data []byte) *layered.File {
	t.Helper()
	file, err := read(data)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// Want checks a file's frames, within a tolerance. The colour of a clear pixel does not count.
func (read Reader) Want(t testing.TB, data []byte, tolerance int, frames ...*image.NRGBA) {
	t.Helper()
	file := read.Open(t, data)
	if file.Frames() != len(frames) {
		t.Fatalf("got %d frames, want %d", file.Frames(), len(frames))
	}
	for frame, want := range frames {
		got, err := file.Flatten(frame)
		if err != nil || got.Rect != want.Rect || file.Size != want.Rect.Size() {
			t.Fatalf("frame %d is %v, want %v: %v", frame, file.Size, want.Rect.Size(), err)
		}
		for i, v := range got.Pix {
			at := i &^ 3
			if got.Pix[at+3]|want.Pix[at+3] != 0 && int(max(v, want.Pix[i])-min(v, want.Pix[i])) > tolerance {
				t.Fatalf("pixel %d of frame %d is %v, want %v", i/4, frame, got.Pix[at:at+4], want.Pix[at:at+4])
			}
		}
	}
}

// WantUndrawn checks what a file names as not drawn: each as "layer: feature".
func (read Reader) WantUndrawn(t testing.TB, data []byte, want ...string) {
	t.Helper()
	var got []string
	for _, u := range read.Open(t, data).Undrawn {
		got = append(got, u.Layer+": "+u.Feature)
	}
	if strings.Join(got, "\n") != strings.Join(want, "\n") {
		t.Errorf("got the undrawn features %q, want %q", got, want)
	}
}

// WantRefused checks that reading alone refuses a file, and takes little memory to do so.
func (read Reader) WantRefused(t testing.TB, data []byte, want string) {
	t.Helper()
	const little = 16 << 20
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := read(data)
	runtime.ReadMemStats(&after)
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got the error %v, want %q", err, want)
	}
	if taken := after.TotalAlloc - before.TotalAlloc; taken > little {
		t.Errorf("refusing for %q took %d bytes", want, taken)
	}
}

// WantWhole checks that no first part of a file, as a save in progress leaves it, gives a picture.
func (read Reader) WantWhole(t testing.TB, data []byte) {
	t.Helper()
	for n := range data {
		file, err := read(data[:n:n])
		if err == nil {
			_, err = file.Flatten(0)
		}
		if err == nil {
			t.Fatalf("the first %d of %d bytes give a picture", n, len(data))
		}
	}
}

// Fuzz checks that no input makes the reader panic, or give a frame of another size than it states.
func (read Reader) Fuzz(f *testing.F, seeds ...[]byte) {
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		const quick = 256 * 256
		file, err := read(data)
		if err != nil || file.Size.X*file.Size.Y > quick {
			return
		}
		for frame := range min(file.Frames(), 4) {
			if p, err := file.Flatten(frame); err == nil && p.Rect != (image.Rectangle{Max: file.Size}) {
				t.Errorf("frame %d is %v on a canvas of %v", frame, p.Rect, file.Size)
			}
		}
	})
}
