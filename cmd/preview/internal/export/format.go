package export

import (
	"fmt"
	"slices"

	"petpreview/cmd/preview/internal/export/encode"
	"petpreview/cmd/preview/internal/pathname"
)

// Format is a kind of file, named by its extension.
type Format string

// The formats.
const (
	GIF  Format = ".gif"
	APNG Format = ".apng"
	PNG  Format = ".png"
	WAV  Format = ".wav"
	MP4  Format = ".mp4"
	WebM Format = ".webm"
)

// Formats returns every format.
func Formats() []Format { return []Format{GIF, APNG, PNG, WAV, MP4, WebM} }

// FormatOf returns the format that a path's extension asks for, in any letter case.
func FormatOf(path string) (Format, error) {
	f := Format(pathname.Extension(path))
	if !slices.Contains(Formats(), f) {
		return "", fmt.Errorf("%s: the name must end in .gif, .apng, .png, .wav, .mp4 or .webm", path)
	}
	return f, nil
}

// Loops reports whether viewers play the format round and round.
func (f Format) Loops() bool { return f == GIF || f == APNG }

// Available returns why the format cannot be written on this computer, or nil.
func (f Format) Available() (err error) {
	if f.video() {
		_, err = encode.FindFFmpeg()
	}
	return err
}

func (f Format) video() bool { return f == MP4 || f == WebM }
