package lzx

import "encoding/binary"

// bitReader reads one frame: 16-bit little-endian words, each from its most
// significant bit down. Past the end it gives zeros, since a valid frame has
// no spare word to look ahead into.
type bitReader struct {
	data  []byte
	next  int    // the first byte that is not in ahead
	ahead uint64 // the coming bits, at the top
	count uint   // how many of them there are
}

// peek returns the next n bits, at most 32, without consuming them.
func (b *bitReader) peek(n uint) int {
	for b.count < n {
		if b.next+2 <= len(b.data) {
			b.ahead |= uint64(binary.LittleEndian.Uint16(b.data[b.next:])) << (48 - b.count)
		}
		b.next += 2
		b.count += 16
	}
	return int(b.ahead >> (64 - n))
}

func (b *bitReader) skip(n uint) {
	b.ahead <<= n
	b.count -= n
}

func (b *bitReader) read(n uint) int {
	v := b.peek(n)
	b.skip(n)
	return v
}

// overrun reports whether bits beyond the frame's end have been consumed.
func (b *bitReader) overrun() bool { return b.next*8-int(b.count) > len(b.data)*8 }

// align drops 1 to 16 bits to reach the next word, after which whole bytes can be read.
func (b *bitReader) align() {
	b.read(1)
	b.next -= int(b.count / 16 * 2)
	b.ahead, b.count = 0, 0
}

// bytes returns the next n bytes. No bits may be waiting.
func (b *bitReader) bytes(n int) ([]byte, error) {
	if n > len(b.data)-b.next {
		return nil, errShortFrame
	}
	b.next += n
	return b.data[b.next-n : b.next], nil
}
