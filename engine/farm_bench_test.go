package engine_test

import (
	"testing"

	"petpreview/pets"
)

func BenchmarkFarmTick(b *testing.B) {
	w := farmWorld(farmHen(), pets.Adult)
	b.ReportAllocs()
	for b.Loop() {
		w.Step()
	}
}
