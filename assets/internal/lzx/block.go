package lzx

import (
	"encoding/binary"
	"errors"
	"fmt"
)

// The types of block.
const (
	verbatim = 1
	aligned  = 2
	stored   = 3
)

const literals = 256

// decoder holds what carries over from frame to frame, which is everything but
// the bits. The output so far is the window.
type decoder struct {
	bits   bitReader
	out    []byte
	recent [3]int // the last three distances

	kind      int  // of the current block
	remaining int  // bytes that it has yet to give
	padded    bool // it is stored and of odd length, so a spare byte follows

	main, length, aligned code
	mainLengths           [literals + 32*8]uint8
	lengthLengths         [249]uint8
}

// frame decodes until the output is end bytes long.
func (d *decoder) frame(data []byte, end int) error {
	d.bits = bitReader{data: data}
	if len(d.out) == 0 && d.bits.read(1) == 1 {
		return errors.New("it is packed as x86 code, which the game cannot load either")
	}
	for len(d.out) < end {
		if err := d.advance(end); err != nil {
			return err
		}
		if d.bits.overrun() {
			return errShortFrame
		}
	}
	// The spare byte may close this frame or open the next.
	if d.remaining == 0 && d.bits.next < len(data) {
		d.padded = false
	}
	return nil
}

// advance reads a block's header, or as much of the block as fits before end.
func (d *decoder) advance(end int) error {
	if d.remaining == 0 {
		return d.header()
	}
	n := min(d.remaining, end-len(d.out))
	d.remaining -= n
	if d.kind != stored {
		return d.symbols(len(d.out) + n)
	}
	raw, err := d.bits.bytes(n)
	d.out = append(d.out, raw...)
	return err
}

func (d *decoder) header() error {
	if d.padded {
		d.bits.next++
	}
	d.kind = d.bits.read(3)
	d.remaining = d.bits.read(24)
	d.padded = d.kind == stored && d.remaining%2 == 1
	switch d.kind {
	case stored:
		return d.storedHeader()
	case aligned:
		if err := d.aligned.readPlain(&d.bits, 8, 3); err != nil {
			return err
		}
		return d.codes()
	case verbatim:
		return d.codes()
	}
	return fmt.Errorf("there is no block of type %d", d.kind)
}

func (d *decoder) storedHeader() error {
	d.bits.align()
	raw, err := d.bits.bytes(4 * len(d.recent))
	if err != nil {
		return err
	}
	for i := range d.recent {
		d.recent[i] = int(int32(binary.LittleEndian.Uint32(raw[4*i:])))
	}
	return nil
}

func (d *decoder) codes() error {
	for _, lengths := range [][]uint8{d.mainLengths[:literals], d.mainLengths[literals:], d.lengthLengths[:]} {
		if err := updateLengths(&d.bits, lengths); err != nil {
			return err
		}
	}
	if err := d.main.build(d.mainLengths[:]); err != nil {
		return err
	}
	return d.length.build(d.lengthLengths[:])
}

func (d *decoder) symbols(end int) error {
	for len(d.out) < end {
		switch symbol := d.main.read(&d.bits); {
		case symbol < 0:
			return errBadCode
		case symbol < literals:
			d.out = append(d.out, byte(symbol))
		default:
			if err := d.match(symbol-literals, end); err != nil {
				return err
			}
		}
	}
	return nil
}

// match repeats earlier output.
func (d *decoder) match(symbol, end int) error {
	length := symbol%8 + 2
	if symbol%8 == 7 {
		more := d.length.read(&d.bits)
		if more < 0 {
			return errBadCode
		}
		length += more
	}
	distance := d.distance(symbol / 8)
	if distance < 1 || distance > len(d.out) || length > end-len(d.out) {
		return errors.New("a match lies outside the data")
	}
	// A match may overlap itself, so each pass doubles what there is to copy.
	for from := len(d.out) - distance; length > 0; {
		n := min(length, len(d.out)-from)
		d.out = append(d.out, d.out[from:from+n]...)
		length -= n
	}
	return nil
}

// distance returns how far back a match in that position slot begins, or 0 if
// its bits are invalid.
func (d *decoder) distance(slot int) int {
	if slot < len(d.recent) {
		d.recent[0], d.recent[slot] = d.recent[slot], d.recent[0]
		return d.recent[0]
	}
	width := uint(slot/2 - 1)
	position := (2 + slot%2) << width
	if d.kind == aligned && width >= 3 {
		position += d.bits.read(width-3) << 3
		low := d.aligned.read(&d.bits)
		if low < 0 {
			return 0
		}
		position += low
	} else {
		position += d.bits.read(width)
	}
	d.recent = [3]int{position - 2, d.recent[0], d.recent[1]}
	return d.recent[0]
}
