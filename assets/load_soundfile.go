package assets

import (
	"bytes"
	"encoding/binary"
	"errors"
	"strings"

	"petpreview/assets/internal/disk"
	"petpreview/assets/internal/report"
	"petpreview/pets"
)

// wholeSound returns the bytes of a sound file that is not cut off. It checks
// only the container, and leaves the samples to the decoder.
func wholeSound(file disk.File) ([]byte, error) {
	data, err := file.Bytes()
	switch {
	case err != nil:
		return nil, err
	case bytes.HasPrefix(data, []byte("RIFF")) && (len(data) < 12 || string(data[8:12]) == "WAVE"):
		if !wholeWAV(data) {
			return nil, errors.New("the WAV is cut off")
		}
	case !bytes.HasPrefix(data, []byte("OggS")) || isOpus(data):
		return nil, foreignSound(file, data)
	case !wholeOgg(data):
		return nil, errors.New("the Ogg is cut off")
	}
	return data, nil
}

// isOpus reports whether an Ogg file's first page announces Opus, which recorders and phones now write.
func isOpus(data []byte) bool {
	const firstPacket = 28
	return bytes.HasPrefix(data[min(firstPacket, len(data)):], []byte("OpusHead"))
}

// foreignSound returns the problem of a file in a format that the game does not play.
func foreignSound(file disk.File, data []byte) pets.Problem {
	p := report.Errorf("bad-file", file.At, "The file is neither WAV nor Ogg Vorbis, so the game cannot play it.")
	format := report.FormatOf(data)
	if isOpus(data) {
		format = "Ogg Opus"
	}
	if format != "" {
		p.Message = "The file is really in the " + format + " format, which the game cannot play."
	}
	return report.Hint(p, "Open it in a sound editor, and export it as WAV or Ogg Vorbis. A new name is not enough.")
}

// misnamedSound returns the problem of a whole sound whose name gives another
// format. The game goes by the name alone; the preview still plays it.
func misnamedSound(file disk.File, data []byte, namedAt pets.Position) []pets.Problem {
	is, takenFor := "WAV", "Ogg"
	if bytes.HasPrefix(data, []byte("OggS")) {
		is, takenFor = takenFor, is
	}
	if (is == "Ogg") == (file.Extension() == ".ogg") {
		return nil
	}
	p := report.Errorf("bad-file", namedAt,
		"%s holds %s sound, but by its name the game reads it as %s, and fails.", file.Path, is, takenFor)
	return []pets.Problem{report.Hint(p, "Give it the extension ."+strings.ToLower(is)+".")}
}

func wholeWAV(data []byte) bool {
	const (
		header   = 12
		streamed = 0x7fff0000 // a recorder that could not know the length writes a huge one
	)
	for rest := data[min(header, len(data)):]; len(rest) >= 8; {
		size, left := int64(binary.LittleEndian.Uint32(rest[4:])), int64(len(rest)-8)
		if string(rest[:4]) == "data" {
			return size <= left || size >= streamed
		}
		rest = rest[8+min(size+size%2, left):]
	}
	return false
}

func wholeOgg(data []byte) bool {
	const header, lastPage = 27, 4
	for len(data) >= header {
		segments := int(data[header-1])
		size := header + segments
		for _, length := range data[header:min(size, len(data))] {
			size += int(length)
		}
		if size > len(data) {
			return false
		}
		if data[5]&lastPage != 0 || size == len(data) {
			return true
		}
		data = data[size:]
	}
	return false
}
