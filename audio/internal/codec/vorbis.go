package codec

import (
	"bytes"
	"math"
	"math/bits"
)

// The Vorbis decoder allocates whatever a header asks for, and running out of
// memory cannot be recovered from, so the sizes in the headers are read here first.

// maxCodebookValues is several times what any encoder's codebooks add up to.
const maxCodebookValues = 1 << 22

// commentsFit reports whether a comment header has room for as many comments as it claims.
func commentsFit(header []byte) bool {
	body, ok := bytes.CutPrefix(header, []byte("\x03vorbis"))
	if !ok || len(body) < 8 || int64(u32(body)) > int64(len(body)-8) {
		return false
	}
	body = body[4+u32(body):]
	return int64(u32(body)) <= int64(len(body)/4)
}

// codebooksFit reports whether a set-up header's codebooks are whole and of a sane size.
func codebooksFit(header []byte) bool {
	body, ok := bytes.CutPrefix(header, []byte("\x05vorbis"))
	if !ok {
		return false
	}
	r := bitReader{data: body}
	var total int64
	for range r.read(8) + 1 {
		r.at += 24
		dimensions, entries := r.read(16), r.read(24)
		total += int64(dimensions) * int64(entries)
		if dimensions == 0 || entries == 0 || total > maxCodebookValues || !r.skipLengths(entries) {
			return false
		}
		r.skipLookup(dimensions, entries)
	}
	return !r.exhausted()
}

// bitReader reads the lowest bits first, and zeros past the end.
type bitReader struct {
	data []byte
	at   int
}

func (r *bitReader) exhausted() bool { return r.at/8 >= len(r.data) }

func (r *bitReader) read(n int) (v int) {
	for i := range n {
		if !r.exhausted() {
			v |= int(r.data[r.at/8]>>(r.at%8)&1) << i
		}
		r.at++
	}
	return v
}

// skipLengths passes a codebook's code lengths, and reports whether they add up.
func (r *bitReader) skipLengths(entries int) bool {
	if ordered := r.read(1) == 1; ordered {
		r.at += 5
		for entries > 0 && !r.exhausted() {
			entries -= r.read(bits.Len(uint(entries)))
		}
		return entries == 0
	}
	sparse := r.read(1) == 1
	for range entries {
		if !sparse || r.read(1) == 1 {
			r.at += 5
		}
	}
	return true
}

func (r *bitReader) skipLookup(dimensions, entries int) {
	kind := r.read(4)
	if kind == 0 {
		return
	}
	values := dimensions * entries
	if kind == 1 {
		values = int(math.Pow(float64(entries), 1/float64(dimensions)))
	}
	r.at += 64
	width := r.read(4) + 1
	r.at += 1 + values*width
}
