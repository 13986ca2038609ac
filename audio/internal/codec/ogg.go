package codec

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"github.com/jfreymuth/oggvorbis"
)

const oggMagic = "OggS"

// oggStream is what a walk over an Ogg file's pages finds, without decoding them.
type oggStream struct {
	headers [3][]byte // the first packets: identification, comments, set-up
	frames  int64
}

func decodeOgg(file []byte) (PCM, error) {
	s, err := scanOgg(file)
	if err != nil {
		return PCM{}, err
	}
	id := s.headers[0]
	if bytes.HasPrefix(id, []byte("OpusHead")) {
		return PCM{}, errors.New("the file is Ogg Opus, not Ogg Vorbis")
	}
	if len(id) < 16 || !bytes.HasPrefix(id, []byte("\x01vorbis")) {
		return PCM{}, errors.New("the Ogg file does not hold Vorbis sound")
	}
	pcm := PCM{Channels: int(id[11]), Rate: int(u32(id[12:]))}
	if err := checkSize(pcm.Rate, pcm.Channels, s.frames); err != nil {
		return PCM{}, err
	}
	if !commentsFit(s.headers[1]) || !codebooksFit(s.headers[2]) {
		return PCM{}, errors.New("the Vorbis headers are damaged")
	}
	pcm.Samples, err = readVorbis(file, int(s.frames)*pcm.Channels)
	switch {
	case err != nil && pcm.Channels > 2: // the decoder refuses the usual layout of 5.1
		return PCM{}, fmt.Errorf("this Vorbis sound of %d channels cannot be read (%w)", pcm.Channels, err)
	case err != nil:
		return PCM{}, fmt.Errorf("the Vorbis sound is damaged: %w", err)
	case pcm.Channels == 4:
		return pcm.stereo(1), nil
	}
	return pcm.stereo(2), nil // Vorbis puts the centre between left and right
}

func scanOgg(file []byte) (oggStream, error) {
	const headerSize, lastPage = 27, 4
	var s oggStream
	for at, packet := 0, 0; ; {
		page := file[at:]
		if len(page) < headerSize || len(page) < headerSize+int(page[26]) {
			return s, fmt.Errorf("%w: it ends at byte %d, before its last page", errCutOff, len(file))
		}
		if string(page[:4]) != oggMagic {
			return s, fmt.Errorf("the Ogg file is damaged at byte %d", at)
		}
		at += headerSize + int(page[26])
		for _, size := range page[headerSize:][:page[26]] {
			if int(size) > len(file)-at {
				return s, fmt.Errorf("%w: it ends at byte %d, within a page", errCutOff, len(file))
			}
			if packet < len(s.headers) {
				s.headers[packet] = append(s.headers[packet], file[at:][:size]...)
			}
			if size < 255 {
				packet++
			}
			at += int(size)
		}
		if page[5]&lastPage != 0 {
			s.frames = max(0, int64(binary.LittleEndian.Uint64(page[6:])))
			return s, nil
		}
	}
}

// readVorbis decodes at most limit samples.
func readVorbis(file []byte, limit int) (samples []float32, err error) {
	defer func() {
		if p := recover(); p != nil { // the decoder trusts the indices in the stream
			err = fmt.Errorf("%v", p)
		}
	}()
	r, err := oggvorbis.NewReader(bytes.NewBuffer(file))
	if err != nil {
		return nil, err
	}
	samples = make([]float32, limit)
	filled := 0
	for filled < limit && err == nil {
		var n int
		n, err = r.Read(samples[filled:])
		filled += n
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	for i, s := range samples {
		samples[i] = bounded(float64(s))
	}
	return samples[:filled], nil
}
