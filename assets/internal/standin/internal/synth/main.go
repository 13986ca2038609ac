// Synth writes the stand-in sounds, one WAV file for each cue, into the folder
// that it is given. Every run gives the same files.
package main

import (
	"bytes"
	"encoding/binary"
	"hash/fnv"
	"log"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
)

// cue is a sound's name, its recipe, and how loud it is beside the others.
type cue struct {
	name     string
	recipe   func(*rand.Rand) signal
	decibels float64 // of its loudest 50 ms, against full scale
}

func cues() []cue {
	return []cue{
		{"cat", meow, -17}, {"dog_bark", bark, -15}, {"dog_pant", pant, -24}, {"turtle_pet", chirrup, -21},
		{"cluck", cluck, -19}, {"Duck", quack, -19}, {"cow", moo, -16}, {"goat", goatBleat, -19},
		{"sheep", sheepBleat, -18}, {"pig", oink, -19}, {"rabbit", squeak, -24}, {"Ostrich", boom, -16},

		{"Cowboy_Footstep", pawStep, -34}, {"thudStep", thudStep, -29}, {"sandyStep", sandyStep, -34},
		{"grassyStep", grassyStep, -35}, {"snowyStep", snowyStep, -33}, {"stoneStep", stoneStep, -33},
		{"woodyStep", woodyStep, -30}, {"waterSlosh", slosh, -28}, {"dirtyHit", gravel, -28},

		{"dwop", hop, -21}, {"dwoop", swoop, -21}, {"dropItemInWater", plop, -22}, {"give_gift", gift, -21},
		{"cancel", refusal, -22}, {"coin", coin, -22}, {"scissors", snip, -27}, {"eat", crunch, -25},
	}
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: synth FOLDER")
	}
	if err := os.MkdirAll(os.Args[1], 0o755); err != nil {
		log.Fatal(err)
	}
	for _, c := range cues() {
		if err := os.WriteFile(filepath.Join(os.Args[1], c.name+".wav"), wavFile(c.samples()), 0o644); err != nil {
			log.Fatal(err)
		}
	}
}

// samples seeds the noise by the name, so that changing one cue leaves the rest alone.
func (c cue) samples() []int16 {
	seed := fnv.New64()
	seed.Write([]byte(c.name))
	s := c.recipe(rand.New(rand.NewPCG(seed.Sum64(), 0))).finish(c.decibels)
	samples := make([]int16, len(s))
	for i, v := range s {
		samples[i] = int16(math.Round(v * math.MaxInt16))
	}
	return samples
}

// wavFile wraps mono samples.
func wavFile(samples []int16) []byte {
	size := uint32(2 * len(samples))
	var b bytes.Buffer
	for _, part := range []any{
		[]byte("RIFF"), 36 + size, []byte("WAVEfmt "), uint32(16),
		[]uint16{1, 1}, []uint32{rate, 2 * rate}, []uint16{2, 16},
		[]byte("data"), size, samples,
	} {
		_ = binary.Write(&b, binary.LittleEndian, part) // each has a fixed size, and a buffer takes anything
	}
	return b.Bytes()
}
