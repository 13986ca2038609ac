// Package perf reads a running window from outside, for tests and benchmarks.
// The program in the folder "instrumented" is the window with a [Meter] on it, and
// the one in "empty" is the baseline: Ebitengine, and nothing else.
package perf

import (
	"encoding/gob"
	"net"
	"runtime"
	"runtime/metrics"
	"sync/atomic"
	"time"

	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/pets"
)

// Reading is the state of the window at the end of a frame.
type Reading struct {
	Frames     int           // since the start
	Time       time.Duration // from the first frame to the start of this one
	Tick       pets.Ticks
	LongestGap time.Duration // between frames, since the last reading and while not at rest
	Heap       int           // bytes that the last collection found in use
	Goroutines int
	Bounds     ui.Rect
	Targets    []ui.Target
}

// Meter is an app that answers each connection to its socket with a [Reading].
type Meter struct {
	App    ui.App
	Studio *studio.Studio

	reading Reading
	context atomic.Pointer[ui.Context]
	waiting chan chan Reading
}

// Listen starts to answer at a Unix socket, until the program ends.
func (m *Meter) Listen(socket string) error {
	listener, err := net.Listen("unix", socket)
	if err != nil {
		return err
	}
	m.waiting = make(chan chan Reading, 1)
	go func() {
		for {
			conn, err := listener.Accept()
			if err != nil {
				return
			}
			answer := make(chan Reading, 1)
			m.waiting <- answer
			if c := m.context.Load(); c != nil {
				c.Wake()
			}
			_ = gob.NewEncoder(conn).Encode(<-answer) // The reader reports any failure.
			conn.Close()
		}
	}()
	return nil
}

// Frame implements [ui.App].
func (m *Meter) Frame(c *ui.Context) {
	m.context.Store(c)
	m.App.Frame(c)
	in, r := c.Input(), &m.reading
	r.Frames++
	r.Time += in.Elapsed + in.Idle
	r.LongestGap = max(r.LongestGap, in.Elapsed)
	select {
	case answer := <-m.waiting:
		heap := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		metrics.Read(heap)
		r.Heap, r.Goroutines = int(heap[0].Value.Uint64()), runtime.NumGoroutine()
		r.Tick, r.Bounds, r.Targets = m.Studio.Tick(), c.Bounds(), c.Targets()
		answer <- *r
		r.LongestGap = 0
	default:
	}
}
