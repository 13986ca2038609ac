package gametest

import (
	"encoding/binary"
	"math/bits"
	"slices"
)

// BlockKind is a type of LZX block.
type BlockKind int

// The kinds of block.
const (
	Verbatim BlockKind = iota + 1
	Aligned
	Stored
)

// Block asks for the next Size bytes to be packed in one way.
type Block struct {
	Kind BlockKind
	Size int
}

const frameSize = 32768

// LZX packs data as the given blocks, which must cover it exactly. It aims to use
// every feature of the format, not to pack well.
func LZX(data []byte, blocks ...Block) []byte {
	w := &lzxWriter{data: data, recent: [3]int{1, 1, 1}, seen: map[[3]byte]int{}}
	w.put(0, 1)
	for i, block := range blocks {
		w.put(int(block.Kind), 3)
		w.put(block.Size, 24)
		if block.Kind == Stored {
			w.stored(block.Size)
		} else {
			w.compressed(block, i)
		}
	}
	return append(w.out, 0, 0, 0, 0, 0)
}

type lzxWriter struct {
	data       []byte
	done       int // bytes of data that have been written
	out, frame []byte
	word, used int // the unfinished word, and how many bits it has
	recent     [3]int
	seen       map[[3]byte]int // where each three bytes last began
	main       [512]int
	length     [249]int
}

func (w *lzxWriter) put(value, width int) {
	for i := width - 1; i >= 0; i-- {
		w.word = w.word<<1 | value>>i&1
		w.used++
		if w.used == 16 {
			w.frame = binary.LittleEndian.AppendUint16(w.frame, uint16(w.word))
			w.word, w.used = 0, 0
		}
	}
}

// advance accounts for n more bytes of data, and closes a frame that is full.
func (w *lzxWriter) advance(n int) {
	w.done += n
	if w.done%frameSize != 0 && w.done < len(w.data) {
		return
	}
	w.put(0, (16-w.used)%16)
	if last := w.done % frameSize; last != 0 {
		w.out = binary.BigEndian.AppendUint16(append(w.out, 0xFF), uint16(last))
	}
	w.out = append(binary.BigEndian.AppendUint16(w.out, uint16(len(w.frame))), w.frame...)
	w.frame = nil
}

func (w *lzxWriter) stored(size int) {
	w.put(0, 16-w.used)
	w.recent = [3]int{2, 4, 1}
	for _, distance := range w.recent {
		w.frame = binary.LittleEndian.AppendUint32(w.frame, uint32(distance))
	}
	for range size {
		w.frame = append(w.frame, w.data[w.done])
		w.advance(1)
	}
	if size%2 == 1 {
		w.frame = append(w.frame, 0)
	}
}

// token is a literal or a match.
type token struct{ symbol, size, footer, footerBits int }

func (w *lzxWriter) compressed(block Block, number int) {
	var tokens []token
	main, length := make([]int, len(w.main)), make([]int, len(w.length))
	for at, end := w.done, w.done+block.Size; at < end; {
		t := w.next(at, min(end, (at/frameSize+1)*frameSize))
		main[t.symbol] = 10 + (t.symbol/8+number)%7 // 512 words of 10 bits or more always fit
		if t.size >= 9 {
			length[t.size-9] = 8 + number%3
		}
		tokens, at = append(tokens, t), at+t.size
	}
	aligned := []int{1, 2, 3, 4, 5, 6, 7, 7}
	if block.Kind == Aligned {
		for _, l := range aligned {
			w.put(l, 3)
		}
	}
	w.lengths(w.main[:256], main[:256])
	w.lengths(w.main[256:], main[256:])
	w.lengths(w.length[:], length)
	putMain, putLength, putAligned := w.code(main), w.code(length), w.code(aligned)
	for _, t := range tokens {
		putMain(t.symbol)
		if t.size >= 9 {
			putLength(t.size - 9)
		}
		if block.Kind == Aligned && t.footerBits >= 3 {
			w.put(t.footer>>3, t.footerBits-3)
			putAligned(t.footer & 7)
		} else {
			w.put(t.footer, t.footerBits)
		}
		w.advance(t.size)
	}
}

// next returns the longest match at a recent distance or with the last
// occurrence of the same three bytes, or else a literal.
func (w *lzxWriter) next(at, end int) token {
	distances := w.recent[:]
	if at+3 <= end {
		key := [3]byte(w.data[at:])
		distances = append(distances, at-w.seen[key])
		w.seen[key] = at
	}
	slot, size := 0, 1
	for i, distance := range distances {
		n := 0
		for distance > 0 && distance <= min(at, 65533) && n < 257 && at+n < end && w.data[at+n] == w.data[at+n-distance] {
			n++
		}
		if n > size {
			slot, size = i, n
		}
	}
	if size == 1 {
		return token{symbol: int(w.data[at]), size: 1}
	}
	t := token{size: size}
	if slot < 3 {
		w.recent[0], w.recent[slot] = w.recent[slot], w.recent[0]
	} else {
		position := distances[3] + 2
		t.footerBits = bits.Len(uint(position)) - 2
		t.footer, slot = position&(1<<t.footerBits-1), 2*t.footerBits+position>>t.footerBits
		w.recent = [3]int{distances[3], w.recent[0], w.recent[1]}
	}
	t.symbol = 256 + 8*slot + min(size-2, 7)
	return t
}

// lengths writes a pretree of five-bit words, and the changes from old to next.
func (w *lzxWriter) lengths(old, next []int) {
	for range 20 {
		w.put(5, 4)
	}
	for i := 0; i < len(next); {
		run, change := 1, (old[i]-next[i]+17)%17
		for i+run < len(next) && next[i+run] == next[i] && run < 51 {
			run++
		}
		switch {
		case next[i] == 0 && run >= 20:
			w.put(18<<5|(run-20), 10)
		case next[i] == 0 && run >= 4:
			w.put(17<<4|(run-4), 9)
		case run >= 4:
			run = min(run, 5)
			w.put(19<<6|(run-4)<<5|change, 11)
		default:
			run = 1
			w.put(change, 5)
		}
		i += run
	}
	copy(old, next)
}

// code returns a function that writes the symbols of a canonical Huffman code.
func (w *lzxWriter) code(lengths []int) func(symbol int) {
	words, word := make([]int, len(lengths)), 0
	for length := 1; length <= slices.Max(lengths); length++ {
		word <<= 1
		for symbol, l := range lengths {
			if l == length {
				words[symbol] = word
				word++
			}
		}
	}
	return func(symbol int) { w.put(words[symbol], lengths[symbol]) }
}
