package encode

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// Video describes a film for ffmpeg to make.
type Video struct {
	Size        image.Point
	WebM        bool // VP9 and Opus; otherwise MP4, with H.264 and AAC
	Transparent bool // only WebM can be; in an MP4 it shows black

	// Sound writes the sound track as a WAV file.
	Sound func(io.Writer) error
}

// FindFFmpeg returns the program that makes videos, or an error that says how to get it.
func FindFFmpeg() (string, error) {
	// An app started from the macOS Finder does not have Homebrew on its PATH.
	names := []string{"ffmpeg"}
	if runtime.GOOS == "darwin" {
		names = append(names, "/opt/homebrew/bin/ffmpeg", "/usr/local/bin/ffmpeg")
	}
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", errors.New("MP4 and WebM need ffmpeg, which is not installed or not on the PATH; get it from " +
		"ffmpeg.org, or export a GIF or APNG")
}

// WriteVideo has ffmpeg encode the animation at 60 frames a second. It works in a
// temporary folder, so no name of the user's ever reaches its command line.
func (r Animation) WriteVideo(ctx context.Context, w io.Writer, v Video) error {
	program, err := FindFFmpeg()
	if err != nil {
		return err
	}
	folder, err := os.MkdirTemp("", "preview-video-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)

	sound, err := os.Create(filepath.Join(folder, soundName))
	if err != nil {
		return err
	}
	if err := errors.Join(v.Sound(sound), sound.Close()); err != nil {
		return err
	}
	ffmpeg := exec.CommandContext(ctx, program, v.arguments()...)
	ffmpeg.Dir = folder
	hideConsole(ffmpeg)
	if err := r.feed(ffmpeg, v.alpha()); err != nil {
		return cmp.Or(ctx.Err(), err)
	}
	film, err := os.Open(filepath.Join(folder, filmName))
	if err != nil {
		return err
	}
	defer film.Close()
	_, err = io.Copy(w, film)
	return err
}

const soundName, filmName = "sound.wav", "film"

func (v Video) alpha() bool { return v.WebM && v.Transparent }

func (v Video) arguments() []string {
	layout, codecs := "yuv420p", "-c:v libx264 -preset veryfast -crf 14 -c:a aac -movflags +faststart -f mp4"
	if v.WebM {
		codecs = "-c:v libvpx-vp9 -crf 18 -b:v 0 -cpu-used 5 -row-mt 1 -c:a libopus -f webm"
	}
	if v.alpha() {
		layout = "yuva420p"
	}
	return slices.Concat(
		strings.Fields(fmt.Sprintf("-v error -f rawvideo -pix_fmt rgba -s %dx%d -r 60 -i pipe:0 -i %s", v.Size.X,
			v.Size.Y, soundName)),
		// Players need even sides, and guess the colours wrongly unless they are told.
		[]string{"-vf", "pad=ceil(iw/2)*2:ceil(ih/2)*2:color=black@0," +
			"scale=out_color_matrix=bt709:flags=area+accurate_rnd,format=" + layout},
		strings.Fields("-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 -b:a 160k "+codecs),
		[]string{filmName},
	)
}

// feed runs ffmpeg with the animation's pictures as its input.
func (r Animation) feed(ffmpeg *exec.Cmd, alpha bool) error {
	var complaints bytes.Buffer
	ffmpeg.Stderr = &complaints
	input, err := ffmpeg.StdinPipe()
	if err != nil {
		return err
	}
	if err := ffmpeg.Start(); err != nil {
		return err
	}
	var straight []byte
	fed := r(func(f Frame) error {
		pixels := f.Picture.Pix
		if alpha {
			if !f.Changed.Empty() {
				straight = appendStraight(straight[:0], pixels, nil)
			}
			pixels = straight
		}
		_, err := input.Write(pixels)
		return err
	})
	input.Close()
	if err := ffmpeg.Wait(); err != nil {
		return fmt.Errorf("ffmpeg failed (%w): %s", err, bytes.TrimSpace(complaints.Bytes()))
	}
	return fed
}
