// Package encodetest plays exported files back for tests, with other people's decoders.
package encodetest

import (
	"bytes"
	"image"
	"image/draw"
	"image/gif"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// Shown is what a GIF's viewer has on screen for a time, in milliseconds.
type Shown struct {
	Picture  *image.NRGBA
	From, To int
}

// PlayGIF returns one pass of a GIF.
func PlayGIF(t testing.TB, file []byte) (pass []Shown) {
	t.Helper()
	g, err := gif.DecodeAll(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	screen, now := image.NewNRGBA(image.Rect(0, 0, g.Config.Width, g.Config.Height)), 0
	for i, frame := range g.Image {
		draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Over)
		copied := *screen
		copied.Pix = slices.Clone(screen.Pix)
		pass = append(pass, Shown{Picture: &copied, From: now, To: now + 10*g.Delay[i]})
		now += 10 * g.Delay[i]
		if g.Disposal[i] == gif.DisposalBackground {
			draw.Draw(screen, frame.Rect, image.Transparent, image.Point{}, draw.Src)
		}
	}
	return pass
}

// NeedFFmpeg skips the test if ffmpeg is missing, or fails it if the variable CI is set.
func NeedFFmpeg(t testing.TB) {
	t.Helper()
	if _, err := exec.LookPath("ffmpeg"); err != nil && os.Getenv("CI") != "" {
		t.Fatal(err)
	} else if err != nil {
		t.Skip(err)
	}
}

// FFmpeg returns what ffmpeg makes of a file. The arguments are split at spaces,
// and the one that is INPUT stands for the file.
func FFmpeg(t testing.TB, file []byte, arguments string) []byte {
	t.Helper()
	NeedFFmpeg(t)
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "INPUT"), file, 0o600); err != nil {
		t.Fatal(err)
	}
	var complaints bytes.Buffer
	ffmpeg := exec.Command("ffmpeg", strings.Fields("-v error "+arguments+" pipe:1")...)
	ffmpeg.Dir, ffmpeg.Stderr = folder, &complaints
	out, err := ffmpeg.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatalf("ffmpeg %s: %v\n%s", arguments, err, &complaints)
	}
	return out
}

// PlayTicks returns the picture on each tick of an APNG or a video.
func PlayTicks(t testing.TB, file []byte, size image.Point) (pictures []*image.NRGBA) {
	t.Helper()
	raw := FFmpeg(t, file, "-i INPUT -an -vf fps=60 -f rawvideo -pix_fmt rgba")
	for pixels := range slices.Chunk(raw, 4*size.X*size.Y) {
		pictures = append(pictures, &image.NRGBA{Pix: pixels, Stride: 4 * size.X, Rect: image.Rectangle{Max: size}})
	}
	return pictures
}

// Distance returns the largest difference in any channel between a decoded
// picture and the original, or 256 if they differ in size.
func Distance(got image.Image, want *image.RGBA) (most int) {
	if got.Bounds() != want.Rect {
		return 256
	}
	straight := image.NewNRGBA(want.Rect)
	draw.Draw(straight, want.Rect, got, image.Point{}, draw.Src)
	for i, v := range straight.Pix {
		premultiplied := int(v)
		if i%4 != 3 {
			premultiplied = (int(v)*int(straight.Pix[i|3]) + 127) / 255
		}
		most = max(most, premultiplied-int(want.Pix[i]), int(want.Pix[i])-premultiplied)
	}
	return most
}
