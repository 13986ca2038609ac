package export

import (
	"bytes"
	"fmt"
	"io"
	"testing"
	"time"

	"petpreview/cmd/preview/internal/export/encode"
	"petpreview/cmd/preview/internal/export/encodetest"
	"petpreview/pets"
)

// BenchmarkGIF compares a whole export, from stepping to encoding, with ffmpeg
// encoding the same frames, ready painted, with a generated palette.
func BenchmarkGIF(b *testing.B) {
	c := builtIn(b)
	life := run(setupOf(c, cat, pets.Walk), 600)
	var breeds []Take
	for _, who := range dog.Looks(c) {
		breeds = append(breeds, Loop(setupOf(c, who, "Sprint")))
	}
	for name, job := range map[string]Job{
		"cell":        {Takes: life, Background: "#88cc66"},
		"transparent": {Takes: life},
		"line-up":     {Takes: breeds, Layout: LineUp, Background: "grass"},
		"stage":       {Takes: run(setupOf(c, cat, pets.Walk), 180), Layout: Stage},
	} {
		b.Run(name, func(b *testing.B) {
			job.Assets, job.Format, job.Scale = c, GIF, 4
			frames, arguments := rawFrames(b, job)
			theirs, theirTime := 0, time.Hour
			for range 3 {
				start := time.Now()
				theirs = len(encodetest.FFmpeg(b, frames, arguments))
				theirTime = min(theirTime, time.Since(start))
			}
			var ours Result
			for b.Loop() {
				_, ours = write(b, job)
			}
			b.ReportMetric(float64(theirTime)*float64(b.N)/float64(b.Elapsed()), "x-ffmpeg-speed")
			b.ReportMetric(float64(ours.Bytes)/float64(theirs), "x-ffmpeg-size")
		})
	}
}

func rawFrames(b *testing.B, job Job) (frames []byte, arguments string) {
	shot, err := job.Shot(b.Context())
	if err != nil {
		b.Fatal(err)
	}
	var raw bytes.Buffer
	err = shot.animation(b.Context(), 1, nil)(func(f encode.Frame) error {
		_, err := raw.Write(f.Picture.Pix)
		return err
	})
	if err != nil {
		b.Fatal(err)
	}
	return raw.Bytes(), fmt.Sprintf("-f rawvideo -pix_fmt rgba -s %dx%d -r 60 -i INPUT "+
		"-vf split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none -f gif", shot.Size.X, shot.Size.Y)
}

// BenchmarkLongGIF shows how memory grows with length.
func BenchmarkLongGIF(b *testing.B) {
	c := builtIn(b)
	for _, ticks := range []pets.Ticks{600, 60_000} {
		b.Run(fmt.Sprint(ticks), func(b *testing.B) {
			job := Job{Assets: c, Takes: run(setupOf(c, cat, pets.Walk), ticks), Format: GIF, Scale: 4}
			b.ReportAllocs()
			for b.Loop() {
				if _, err := job.Write(b.Context(), io.Discard); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
