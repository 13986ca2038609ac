package perf

import (
	"encoding/gob"
	"net"
	"path/filepath"
	"testing"
	"time"

	"petpreview/cmd/preview/internal/testkit/xtest"
)

// Instrumented is the import path of the program that [Open] runs.
const Instrumented = "petpreview/cmd/preview/internal/testkit/perf/instrumented"

// frozenAfter is how long a reading may take before the window counts as frozen.
const frozenAfter = time.Minute

// Window is a running window with a [Meter] on it.
type Window struct {
	*xtest.App
	t      testing.TB
	socket string
}

// Open runs a build of [Instrumented] on some paths, and waits for its window.
func Open(t testing.TB, display *xtest.Display, program string, paths ...string) Window {
	t.Helper()
	socket := filepath.Join(t.TempDir(), "meter")
	app := display.Run(program, append([]string{socket}, paths...)...)
	app.WaitForWindow()
	return Window{app, t, socket}
}

// Read waits for the next frame. It fails the test if the window has crashed or frozen.
func (w Window) Read() (r Reading) {
	w.t.Helper()
	conn, err := net.Dial("unix", w.socket)
	if err == nil {
		defer conn.Close()
		err = conn.SetDeadline(time.Now().Add(frozenAfter))
	}
	if err == nil {
		err = gob.NewDecoder(conn).Decode(&r)
	}
	if err != nil {
		w.t.Fatalf("the window does not answer: %v; it printed:\n%s", err, w.Output())
	}
	return r
}
