package xact

import (
	"errors"
	"fmt"
	"io"
	"io/fs"

	"petpreview/assets/internal/cursor"
)

// maxWave bounds one wave. An animal's are far smaller; only music comes near.
const maxWave = 64 << 20

const (
	headerSize   = 52
	bankDataSize = 76
	entrySize    = 24
)

// waveBank is the table of an .xwb file.
type waveBank struct {
	folder     fs.FS
	file       string
	name       string // as written inside
	entries    []byte
	stride     int
	audio, end int64 // where the audio begins, and the file's length
}

// wave is where one recording lies in its bank's file, and how it is encoded.
type wave struct {
	offset, length int64
	format
}

func openWaveBank(folder fs.FS, file string) (*waveBank, error) {
	w := &waveBank{folder: folder, file: file}
	return w, w.with(w.readTable)
}

// with opens the bank's file for the length of a call.
func (w *waveBank) with(use func(*io.SectionReader) error) error {
	file, err := w.folder.Open(w.file)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	reader, ok := file.(io.ReaderAt)
	if !ok {
		return fmt.Errorf("%s cannot be read in parts", w.file)
	}
	if err := use(io.NewSectionReader(reader, 0, info.Size())); err != nil {
		return fmt.Errorf("%s: %w", w.file, err)
	}
	return nil
}

var errCutShort = errors.New("the file is cut short")

// appendPart appends a part of a file, if the file has it.
func appendPart(to []byte, file *io.SectionReader, offset, length int64) ([]byte, error) {
	if offset+length > file.Size() {
		return nil, errCutShort
	}
	to = append(to, make([]byte, length)...)
	_, err := io.ReadFull(io.NewSectionReader(file, offset, length), to[int64(len(to))-length:])
	return to, err
}

func (w *waveBank) readTable(file *io.SectionReader) error {
	const oldestVersion, compact = 42, 0x20000
	header, err := appendPart(nil, file, 0, headerSize)
	if err != nil {
		return err
	}
	c := cursor.New(header)
	c.Magic("WBND")
	if version := c.I32(); version < oldestVersion {
		c.Fail("the version %d is too old", version)
	}
	dataAt, entriesAt := int64(c.Seek(12).U32()), int64(c.Seek(20).U32())
	w.audio, w.end = int64(c.Seek(44).U32()), file.Size()
	if c.Err() != nil {
		return c.Err()
	}
	data, err := appendPart(nil, file, dataAt, bankDataSize)
	if err != nil {
		return err
	}
	c = cursor.New(data)
	flags, count := c.U32(), int64(c.U32())
	w.name, w.stride = c.Padded(nameSize), c.I32()
	switch {
	case flags&compact != 0:
		return errors.New("compact wave banks are not supported")
	case w.stride < entrySize || count*int64(w.stride) > maxTable:
		return fmt.Errorf("a table of %d entries of %d bytes is not plausible", count, w.stride)
	}
	w.entries, err = appendPart(nil, file, entriesAt, count*int64(w.stride))
	return err
}

func (w *waveBank) wave(number int) (wave, error) {
	if count := len(w.entries) / w.stride; number < 0 || number >= count {
		return wave{}, fmt.Errorf("the bank has only %d waves", count)
	}
	c := cursor.New(w.entries[number*w.stride+4:])
	format, err := parseFormat(c.U32())
	found := wave{offset: w.audio + int64(c.U32()), length: int64(c.U32()), format: format}
	switch {
	case err != nil:
		return wave{}, err
	case found.length > maxWave:
		return wave{}, fmt.Errorf("it is larger than the limit of %d MiB", maxWave>>20)
	case found.offset+found.length > w.end:
		return wave{}, errCutShort
	}
	return found, nil
}

// read returns one wave as a WAV file.
func (w *waveBank) read(wave wave) (wav []byte, err error) {
	err = w.with(func(file *io.SectionReader) error {
		wav, err = appendPart(wave.header(int(wave.length)), file, wave.offset, wave.length)
		return err
	})
	if err == nil && wave.length%2 == 1 {
		wav = append(wav, 0)
	}
	return wav, err
}
