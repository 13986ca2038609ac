package xtest

import (
	"fmt"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"strconv"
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
	centre := func(size image.Point) image.Point { return size.Div(2) }
	d.waitForPixel(centre, func(c color.RGBA) bool { return (c == color.RGBA{A: 0xff}) == black })
}

// WaitForPixel is like [Display.WaitForCentre], for a colour at a point of the display.
func (d *Display) WaitForPixel(at image.Point, want color.RGBA) {
	d.t.Helper()
	d.waitForPixel(func(image.Point) image.Point { return at }, func(c color.RGBA) bool { return c == want })
}

func (d *Display) waitForPixel(where func(size image.Point) image.Point, done func(color.RGBA) bool) {
	d.t.Helper()
	dump, err := os.Open(d.framebuffer)
	must(d.t, err)
	defer dump.Close()
	header := readHeader(d.t, dump)
	at := where(image.Pt(int(header.Width), int(header.Height)))
	offset := int64(header.pixels()) + int64(at.Y)*int64(header.Stride) + int64(at.X)*4
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		var pixel [3]byte
		_, err := dump.ReadAt(pixel[:], offset)
		must(d.t, err)
		if done(color.RGBA{R: pixel[2], G: pixel[1], B: pixel[0], A: 0xff}) {
			return
		}
	}
	d.t.Fatalf("gave up waiting for the pixel at %v to change", at)
}

// Children returns the ids of the processes that the running program has started.
func (a *App) Children() (pids []int) {
	statuses, _ := filepath.Glob("/proc/[0-9]*/status") // The pattern is valid.
	for _, path := range statuses {
		status, _ := os.ReadFile(path) // The process may have ended since.
		if strings.Contains(string(status), fmt.Sprintf("\nPPid:\t%d\n", a.process.Pid)) {
			pid, _ := strconv.Atoi(filepath.Base(filepath.Dir(path)))
			pids = append(pids, pid)
		}
	}
	return pids
}
