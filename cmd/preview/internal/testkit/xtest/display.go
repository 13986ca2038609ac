// Package xtest runs programs in a real window for tests, on an X display of
// their own, and works them with real keys and clicks.
//
//	display := xtest.Start(t, 1280, 800)
//	app := display.Run(xtest.Build(t, "petpreview/cmd/preview"), "testdata/packs/cat")
//	app.WaitForWindow()
//	before := app.Screenshot()
//	app.Key("Return")
//	app.WaitForScreen("the cat to move", func(now *image.RGBA) bool { return xtest.Differences(before, now) > 0 })
//
// Everything that it starts is stopped when the test ends.
package xtest

import (
	"bufio"
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"
)

// patience is how long a wait lasts before it fails the test.
const patience = 60 * time.Second

// Display is a private X server.
type Display struct {
	// Env is the environment of the programs that it runs. It leads to this
	// display, to Home, and to no sound device.
	Env []string

	// Home is their home folder. Settings go under its ".config", and its
	// "asound.conf" is their ALSA configuration, which starts empty.
	Home string

	t           testing.TB
	name        string
	framebuffer string
}

// Start starts a display of the given size in pixels. If Xvfb or xdotool is
// missing it skips the test, or fails it if the variable CI is set.
func Start(t testing.TB, width, height int) *Display {
	t.Helper()
	if runtime.GOOS != "linux" {
		t.Skip("window tests run on Linux only")
	}
	need(t, "Xvfb")
	need(t, "xdotool")

	dir := t.TempDir()
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", fmt.Sprintf("%dx%dx24", width, height),
		"-fbdir", dir, "-nolisten", "tcp", "-noreset", "-nocursor")
	var complaints bytes.Buffer
	server.Stderr = &complaints
	announcement, err := server.StdoutPipe()
	must(t, err)
	must(t, server.Start())
	t.Cleanup(func() {
		_ = server.Process.Signal(os.Interrupt) // It may have ended already.
		_ = server.Wait()
	})
	number, err := bufio.NewReader(announcement).ReadString('\n')
	if err != nil {
		t.Fatalf("Xvfb did not start: %v\n%s", server.Wait(), &complaints)
	}

	d := &Display{Home: t.TempDir(), t: t, name: ":" + strings.TrimSpace(number),
		framebuffer: filepath.Join(dir, "Xvfb_screen0")}
	d.Env = append(Env(t, d.Home), "DISPLAY="+d.name)
	return d
}

// Env returns an environment with the given home folder, no display and no sound device.
func Env(t testing.TB, home string) []string {
	t.Helper()
	alsa := filepath.Join(home, "asound.conf")
	must(t, os.WriteFile(alsa, nil, 0o600))
	return []string{
		"PATH=" + os.Getenv("PATH"),
		"LANG=C.UTF-8",
		"HOME=" + home,
		"XDG_CONFIG_HOME=" + filepath.Join(home, ".config"),
		"XDG_RUNTIME_DIR=" + home,
		"ALSA_CONFIG_PATH=" + alsa,
		"PULSE_SERVER=unix:" + soundSocket(home),
	}
}

// soundSocket leads nowhere until [Display.StartSound] is called.
func soundSocket(home string) string { return filepath.Join(home, "pulse.sock") }

// HasWindow reports whether a process has a window, shown or not.
func (d *Display) HasWindow(pid int) bool {
	search := exec.Command("xdotool", "search", "--pid", fmt.Sprint(pid))
	search.Env = d.Env
	return search.Run() == nil
}

// SetScale sets the display scale for programs that start afterwards. It needs xrdb.
func (d *Display) SetScale(scale float64) {
	d.t.Helper()
	need(d.t, "xrdb")
	xrdb := exec.Command("xrdb", "-nocpp", "-merge")
	xrdb.Env, xrdb.Stdin = d.Env, strings.NewReader(fmt.Sprintf("Xft.dpi: %g\n", 96*scale))
	must(d.t, xrdb.Run())
}

// Build compiles the main package with the given import path, and returns the program.
func Build(t testing.TB, pkg string) string {
	t.Helper()
	program := filepath.Join(t.TempDir(), filepath.Base(pkg))
	if output, err := exec.Command("go", "build", "-o", program, pkg).CombinedOutput(); err != nil {
		t.Fatalf("building %s: %v\n%s", pkg, err, output)
	}
	return program
}

func need(t testing.TB, program string) {
	t.Helper()
	switch _, err := exec.LookPath(program); {
	case err == nil:
	case os.Getenv("CI") != "":
		t.Fatalf("window tests need %s: %v", program, err)
	default:
		t.Skipf("window tests need %s, which is not installed", program)
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
