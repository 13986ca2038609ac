// Package cursor reads numbers and names from bytes that cannot be trusted.
//
// The first failure sticks: after it every read gives zero, so a caller may
// read a whole structure and check [Cursor.Err] once.
package cursor

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
)

// Cursor is a position in a run of bytes. A copy reads on independently.
type Cursor struct {
	data      []byte
	at        int
	bigEndian bool
	err       error
	short     bool // the failure is that the data ended
}

// New returns a cursor at the start of data whose numbers are little-endian.
func New(data []byte) Cursor { return Cursor{data: data} }

// NewBigEndian is like [New] for data whose numbers are big-endian.
func NewBigEndian(data []byte) Cursor { return Cursor{data: data, bigEndian: true} }

// Short reports whether the first failure was a read past the end of the data.
func (c *Cursor) Short() bool { return c.short }

// Err returns the first failure, which names the byte at which it happened.
func (c *Cursor) Err() error { return c.err }

// Fail records a failure at the current position, unless there is one already.
func (c *Cursor) Fail(format string, args ...any) {
	if c.err == nil {
		c.err = fmt.Errorf("at byte %d, %s", c.at, fmt.Sprintf(format, args...))
	}
}

// Offset returns the current position.
func (c *Cursor) Offset() int { return c.at }

// Left returns how many bytes follow the current position.
func (c *Cursor) Left() int { return len(c.data) - c.at }

// Seek moves to an offset from the start, and returns c.
func (c *Cursor) Seek(offset int) *Cursor {
	if offset < 0 || offset > len(c.data) {
		c.Fail("the offset %d lies outside the data", offset)
	}
	if c.err == nil {
		c.at = offset
	}
	return c
}

// Bytes returns the next n bytes without copying them, or nil on failure.
func (c *Cursor) Bytes(n int) []byte {
	if c.err == nil && (n < 0 || n > c.Left()) {
		c.short = n > 0
		c.Fail("%d bytes are needed but %d remain", n, c.Left())
	}
	if c.err != nil {
		return nil
	}
	c.at += n
	return c.data[c.at-n : c.at : c.at]
}

// Skip passes over n bytes.
func (c *Cursor) Skip(n int) { c.Bytes(n) }

// Magic fails unless the next bytes are the given signature.
func (c *Cursor) Magic(signature string) {
	if !bytes.HasPrefix(c.data[c.at:], []byte(signature)) {
		c.Fail("the signature %s is missing", signature)
	}
	c.Skip(len(signature))
}

func (c *Cursor) unsigned(size int) uint32 {
	var word [4]byte
	if c.bigEndian {
		copy(word[4-size:], c.Bytes(size))
		return binary.BigEndian.Uint32(word[:])
	}
	copy(word[:], c.Bytes(size))
	return binary.LittleEndian.Uint32(word[:])
}

// U8 reads a byte.
func (c *Cursor) U8() int { return int(c.unsigned(1)) }

// U16 reads an unsigned 16-bit number.
func (c *Cursor) U16() int { return int(c.unsigned(2)) }

// I16 reads a signed 16-bit number.
func (c *Cursor) I16() int { return int(int16(c.unsigned(2))) }

// U32 reads an unsigned 32-bit number.
func (c *Cursor) U32() uint32 { return c.unsigned(4) }

// I32 reads a signed 32-bit number.
func (c *Cursor) I32() int { return int(int32(c.unsigned(4))) }

// F32 reads an IEEE single.
func (c *Cursor) F32() float32 { return math.Float32frombits(c.unsigned(4)) }

// Varint reads a number below 2³¹ that is stored seven bits to a byte.
func (c *Cursor) Varint() int {
	v, n := binary.Uvarint(c.data[c.at:])
	if n <= 0 || v > math.MaxInt32 {
		c.Fail("a length or tag is invalid")
	}
	if c.Bytes(n) == nil {
		return 0
	}
	return int(v)
}

// Padded reads a name that is padded with zeros to n bytes.
func (c *Cursor) Padded(n int) string {
	name, _, _ := bytes.Cut(c.Bytes(n), []byte{0})
	return string(name)
}

// Terminated reads a name that ends in a zero byte.
func (c *Cursor) Terminated() string {
	n := bytes.IndexByte(c.data[c.at:], 0)
	if n < 0 {
		c.Fail("a name has no end")
	}
	return c.Padded(n + 1)
}
