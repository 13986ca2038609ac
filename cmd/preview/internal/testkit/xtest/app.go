package xtest

import (
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// App is a program that runs on a [Display].
type App struct {
	t       testing.TB
	display *Display
	process *os.Process
	log     string
	window  string // its id, once it has one

	ended  chan struct{}
	result error
}

// Run starts a program.
func (d *Display) Run(program string, args ...string) *App {
	d.t.Helper()
	a := &App{t: d.t, display: d, log: filepath.Join(d.t.TempDir(), "output"), ended: make(chan struct{})}
	log, err := os.Create(a.log)
	must(d.t, err)
	defer log.Close()

	command := exec.Command(program, args...)
	command.Env, command.Stdout, command.Stderr = d.Env, log, log
	must(d.t, command.Start())
	a.process = command.Process
	go func() {
		a.result = command.Wait()
		close(a.ended)
	}()
	d.t.Cleanup(func() {
		_ = a.process.Kill() // It may have ended already.
		<-a.ended
	})
	return a
}

// Output returns all that the program has printed, errors included.
func (a *App) Output() string {
	a.t.Helper()
	output, err := os.ReadFile(a.log)
	must(a.t, err)
	return string(output)
}

// Running reports whether the program has yet to end.
func (a *App) Running() bool {
	select {
	case <-a.ended:
		return false
	default:
		return true
	}
}

// Stop asks the program to end, waits for that, and returns an error unless its status is 0.
func (a *App) Stop() error {
	a.t.Helper()
	must(a.t, a.process.Signal(syscall.SIGTERM))
	a.WaitUntil("the program to end", func() bool { return !a.Running() })
	return a.result
}

// Kill ends the program without giving it a chance to clear up.
func (a *App) Kill() {
	a.t.Helper()
	must(a.t, a.process.Kill())
	<-a.ended
}

// WaitUntil waits for done to be true. It fails the test if the program ends
// first, or after a minute.
func (a *App) WaitUntil(what string, done func() bool) {
	a.t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(20 * time.Millisecond) {
		running := a.Running()
		switch {
		case done():
			return
		case !running:
			a.t.Fatalf("the program ended (%v) during the wait for %s; it printed:\n%s", a.result, what, a.Output())
		case time.Now().After(deadline):
			a.t.Fatalf("gave up waiting for %s; the program printed:\n%s", what, a.Output())
		}
	}
}

// WaitForOutput waits until the program has printed text.
func (a *App) WaitForOutput(text string) {
	a.t.Helper()
	a.WaitUntil(fmt.Sprintf("the output %q", text), func() bool { return strings.Contains(a.Output(), text) })
}

// WaitForWindow waits until the program has drawn its window, and gives it the
// focus. Keys, clicks and screenshots need this first.
func (a *App) WaitForWindow() {
	a.t.Helper()
	a.WaitUntil("a window", func() bool {
		// The search fails while it finds nothing.
		found, _ := a.tryXdotool("search", "--onlyvisible", "--limit", "1", "--pid", fmt.Sprint(a.process.Pid))
		a.window = found
		return found != ""
	})
	a.WaitForScreen("the first frame", func(shot *image.RGBA) bool { return !blank(shot) })
	a.xdotool("windowfocus", "--sync", a.window)
}

// Title returns the window's title.
func (a *App) Title() string {
	a.t.Helper()
	return a.xdotool("getwindowname", a.window)
}

// Bounds returns where the window is on the display.
func (a *App) Bounds() image.Rectangle {
	a.t.Helper()
	var id, x, y, width, height int
	geometry := a.xdotool("getwindowgeometry", "--shell", a.window)
	_, err := fmt.Sscanf(geometry, "WINDOW=%d\nX=%d\nY=%d\nWIDTH=%d\nHEIGHT=%d", &id, &x, &y, &width, &height)
	must(a.t, err)
	return image.Rect(x, y, x+width, y+height)
}

// Resize moves the window to the display's corner and sets its size in pixels.
func (a *App) Resize(width, height int) {
	a.t.Helper()
	a.xdotool("windowmove", a.window, "0", "0", "windowsize", a.window, fmt.Sprint(width), fmt.Sprint(height))
}

func (a *App) tryXdotool(args ...string) (string, error) {
	command := exec.Command("xdotool", args...)
	command.Env = a.display.Env
	output, err := command.Output()
	return strings.TrimSpace(string(output)), err
}

func (a *App) xdotool(args ...string) string {
	a.t.Helper()
	output, err := a.tryXdotool(args...)
	if err != nil {
		a.t.Fatalf("xdotool %q: %v; the program printed:\n%s", args, err, a.Output())
	}
	return output
}
