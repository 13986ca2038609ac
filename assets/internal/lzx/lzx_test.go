package lzx

import (
	"bytes"
	"math/rand/v2"
	"strings"
	"testing"

	"petpreview/assets/internal/gametest"
)

// sample returns bytes with repeats of every length, near and far.
func sample(seed uint64, size int) []byte {
	r := rand.New(rand.NewPCG(seed, 1))
	data := []byte{0}
	for len(data) < size {
		distance := 1 + r.IntN(min(len(data), 2<<r.IntN(16)))
		for range r.IntN(2 << r.IntN(9)) {
			data = append(data, data[len(data)-distance])
		}
		data = append(data, byte(r.Uint32()))
	}
	return data[:size]
}

func roundTrip(t *testing.T, seed uint64, blocks ...gametest.Block) {
	t.Helper()
	size := 0
	for _, block := range blocks {
		size += block.Size
	}
	want := sample(seed, size)
	got, err := Expand(gametest.LZX(want, blocks...), size)
	if err != nil || !bytes.Equal(got, want) {
		t.Errorf("seed %d, blocks %v: got other bytes, error %v", seed, blocks, err)
	}
}

func block(kind gametest.BlockKind, size int) gametest.Block {
	return gametest.Block{Kind: kind, Size: size}
}

func TestBlocksSpanFrames(t *testing.T) {
	for _, kind := range []gametest.BlockKind{verbatim, aligned, stored} {
		for _, size := range []int{1, 2, frameSize - 1, frameSize, frameSize + 1, 100_001} {
			roundTrip(t, 1, block(kind, size))
			roundTrip(t, 2, block(kind, size), block(aligned, 500))
			roundTrip(t, 3, block(verbatim, 1), block(kind, size), block(stored, 7))
		}
	}
}

func TestMixedBlocks(t *testing.T) {
	for seed := range uint64(60) {
		r := rand.New(rand.NewPCG(seed, 2))
		blocks := make([]gametest.Block, 1+r.IntN(8))
		for i := range blocks {
			blocks[i] = block(gametest.BlockKind(1+r.IntN(3)), 1+r.IntN(4<<r.IntN(14)))
		}
		roundTrip(t, seed, blocks...)
	}
}

func TestCanonicalCode(t *testing.T) {
	var c code
	if err := c.build([]uint8{2, 1, 3, 3}); err != nil {
		t.Fatal(err)
	}
	b := bitReader{data: []byte{0b1000_0000, 0b1001_1011}} // 10 0 110 111
	for want := range 4 {
		if got := c.read(&b); got != want {
			t.Errorf("read symbol %d, want %d", got, want)
		}
	}
	if c.build([]uint8{1, 1, 1}) == nil {
		t.Error("three words of one bit were accepted")
	}
}

func TestDamage(t *testing.T) {
	whole := gametest.LZX(sample(1, 40_000), block(verbatim, 40_000))
	for want, data := range map[string]string{
		"LZX frame 1: the data ends too soon":        "\x00\x00",
		"LZX frame 2: the data ends too soon":        string(whole[:len(whole)-20]),
		"LZX frame 1: it is packed as x86 code":      "\x00\x02\x00\x80",
		"LZX frame 1: there is no block of type 7":   "\x00\x04\x00\x70\x10\x00",
		"LZX frame 1: a prefix code is invalid":      "\x00\x04\x00\x10\x10\x00",
		"LZX frame 1: a match lies outside the data": string(matchBeforeStart()),
	} {
		if _, err := Expand([]byte(data), 40_000); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func matchBeforeStart() []byte {
	data := gametest.LZX([]byte("abababab"), block(stored, 2), block(verbatim, 6))
	data[5+4] = 3 // the first recent distance, with two bytes to reach into
	return data
}

func FuzzExpand(f *testing.F) {
	data := sample(1, 300)
	f.Add(gametest.LZX(data, block(verbatim, 300)), uint16(300))
	f.Add(gametest.LZX(data, block(stored, 33), block(aligned, 267)), uint16(300))
	f.Fuzz(func(t *testing.T, data []byte, size uint16) {
		if out, err := Expand(data, int(size)); err == nil && len(out) != int(size) {
			t.Errorf("got %d bytes, want %d", len(out), size)
		}
	})
}

func BenchmarkExpand(b *testing.B) {
	const size = 4 << 20
	data := gametest.LZX(sample(1, size), block(aligned, size))
	b.SetBytes(size)
	for b.Loop() {
		if _, err := Expand(data, size); err != nil {
			b.Fatal(err)
		}
	}
}
