package engine_test

import (
	"fmt"
	"runtime"
	"testing"

	"petpreview/engine"
	"petpreview/pets"
)

// BenchmarkTick goes over the same minute for each size, since a crowd drifts apart.
func BenchmarkTick(b *testing.B) {
	for _, n := range []int{1, 100, 1000} {
		b.Run(fmt.Sprintf("animals=%d", n), func(b *testing.B) {
			start := crowded(n)
			w := start.Clone()
			advance(w, 300)
			b.ReportAllocs()
			for b.Loop() {
				if w.Step(); w.Tick() == 60*pets.TicksPerSecond {
					b.StopTimer()
					w = start.Clone()
					advance(w, 300) // by when its lists have grown
					b.StartTimer()
				}
			}
		})
	}
}

// BenchmarkSeek goes to ticks all over an hour in which the farmer turns ten
// times a second, and reports that hour's size.
func BenchmarkSeek(b *testing.B) {
	before := heapInUse()
	h := farmHistory()
	for i := range int(engine.Remembered) {
		h.Step()
		if i%6 == 0 {
			h.Apply(engine.Steer{X: i/6%3 - 1, Y: i/18%3 - 1})
		}
	}
	size := heapInUse() - before

	var tick pets.Ticks
	for b.Loop() {
		tick = (tick + 77_777) % engine.Remembered
		h.Seek(tick)
	}
	b.ReportMetric(size/1e6, "MB/hour")
}

func heapInUse() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}
