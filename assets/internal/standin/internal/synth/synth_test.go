package main

import (
	"encoding/binary"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestEmbeddedSoundsAreUpToDate(t *testing.T) {
	for _, c := range cues() {
		file, err := os.ReadFile(filepath.Join("../../content/Sounds", c.name+".wav"))
		want := c.samples()
		if err != nil || len(file) != len(wavFile(want)) {
			t.Fatalf("%s is missing or of another length (%v); run go generate", c.name, err)
		}
		for i, w := range want {
			// Processors differ in how they round.
			if d := int(w) - int(int16(binary.LittleEndian.Uint16(file[44+2*i:]))); d < -2 || d > 2 {
				t.Fatalf("%s differs at sample %d; run go generate", c.name, i)
			}
		}
	}
}

func TestSoundsStartAtOnceAndNeitherClickNorClip(t *testing.T) {
	peak := func(s []int16) int { return max(int(slices.Max(s)), -int(slices.Min(s))) }
	for _, c := range cues() {
		s := c.samples()
		if edge := max(peak(s[:2]), peak(s[len(s)-2:])); edge > 30 {
			t.Errorf("%s starts or ends at %d", c.name, edge)
		}
		if peak(s[:rate/60]) < peak(s)/20 {
			t.Errorf("%s cannot be heard in its first tick", c.name)
		}
		if peak(s) > 29000 {
			t.Errorf("%s peaks at %d", c.name, peak(s))
		}
	}
}
