package xtest

import (
	"fmt"
	"os"
	"strings"
	"time"
)

// Usage is what a program has taken so far.
type Usage struct {
	CPU            time.Duration // of all its threads, to a hundredth of a second
	Resident, Peak int           // bytes of memory
}

// Usage returns what the running program has taken.
func (a *App) Usage() Usage {
	a.t.Helper()
	number := func(file, after string, field int) (n int) {
		content, err := os.ReadFile(fmt.Sprintf("/proc/%d/%s", a.process.Pid, file))
		must(a.t, err)
		_, rest, found := strings.Cut(string(content), after)
		if !found {
			a.t.Fatalf("the program has ended; it printed:\n%s", a.Output())
		}
		_, err = fmt.Sscan(strings.Fields(rest)[field], &n)
		must(a.t, err)
		return n
	}
	const userTime, systemTime = 11, 12 // among the fields after the program's name
	return Usage{
		CPU:      time.Duration(number("stat", ") ", userTime)+number("stat", ") ", systemTime)) * 10 * time.Millisecond,
		Resident: number("status", "VmRSS:", 0) << 10,
		Peak:     number("status", "VmHWM:", 0) << 10,
	}
}

// WaitForCentre waits until the middle of the display is black, or is not. It
// looks every millisecond and costs next to nothing, so it can time a first frame.
func (d *Display) WaitForCentre(black bool) {
	d.t.Helper()
	dump, err := os.Open(d.framebuffer)
	must(d.t, err)
	defer dump.Close()
	header := readHeader(d.t, dump)
	centre := header.pixels() + header.Height/2*header.Stride + header.Width/2*4
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		var pixel [3]byte
		_, err := dump.ReadAt(pixel[:], int64(centre))
		must(d.t, err)
		if (pixel == [3]byte{}) == black {
			return
		}
	}
	d.t.Fatal("gave up waiting for the middle of the display to change")
}
