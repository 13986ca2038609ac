package lzx

import "errors"

const (
	longestWord = 16
	quickBits   = 12 // words up to this long are found in one step
	pretreeSize = 20
)

var errBadCode = errors.New("a prefix code is invalid")

// code is a canonical Huffman code. The zero value has no words.
type code struct {
	quick   [1 << quickBits]uint16 // by leading bits: symbol<<4 | length, or 0
	counts  [longestWord + 1]int   // how many words there are of each length
	symbols []uint16               // in the order of their words
}

// build makes the code in which each symbol's word has the given length, or
// none for 0.
func (c *code) build(lengths []uint8) error {
	*c = code{symbols: c.symbols[:0]}
	word := 0
	for length := 1; length <= longestWord; length++ {
		word <<= 1
		for symbol, l := range lengths {
			if int(l) != length {
				continue
			}
			if word >= 1<<length {
				return errBadCode
			}
			if spare := quickBits - length; spare >= 0 {
				for i := word << spare; i < (word+1)<<spare; i++ {
					c.quick[i] = uint16(symbol<<4 | length)
				}
			}
			c.symbols = append(c.symbols, uint16(symbol))
			c.counts[length]++
			word++
		}
	}
	return nil
}

// read returns the next symbol, or -1 if the bits are no word of the code.
func (c *code) read(b *bitReader) int {
	bits := b.peek(longestWord)
	if entry := c.quick[bits>>(longestWord-quickBits)]; entry != 0 {
		b.skip(uint(entry & 15))
		return int(entry >> 4)
	}
	first, index := 0, 0
	for length := 1; length <= longestWord; length++ {
		if rank := bits>>(longestWord-length) - first; rank < c.counts[length] {
			b.skip(uint(length))
			return int(c.symbols[index+rank])
		}
		index += c.counts[length]
		first = (first + c.counts[length]) << 1
	}
	return -1
}

// readPlain reads a code of n symbols whose lengths are plain numbers of the given width.
func (c *code) readPlain(b *bitReader, n int, width uint) error {
	lengths := make([]uint8, n)
	for i := range lengths {
		lengths[i] = uint8(b.read(width))
	}
	return c.build(lengths)
}

// updateLengths reads a pretree, and with it the changes to a range of code lengths.
func updateLengths(b *bitReader, lengths []uint8) error {
	var pretree code
	if err := pretree.readPlain(b, pretreeSize, 4); err != nil {
		return err
	}
	for len(lengths) > 0 {
		run, change := 1, pretree.read(b)
		switch change {
		case 17:
			run, change = 4+b.read(4), int(lengths[0])
		case 18:
			run, change = 20+b.read(5), int(lengths[0])
		case 19:
			run = 4 + b.read(1)
			change = pretree.read(b)
		}
		if change < 0 || change > longestWord || run > len(lengths) {
			return errBadCode
		}
		length := uint8((int(lengths[0]) + 17 - change) % 17)
		for i := range run {
			lengths[i] = length
		}
		lengths = lengths[run:]
	}
	return nil
}
