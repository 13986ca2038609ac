package cli_test

import (
	"bytes"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/cli"
	"petpreview/cmd/preview/internal/testkit/packtest"
)

// wantRun runs a command, and checks its status and that it prints some text.
func wantRun(t *testing.T, status int, text string, args ...string) string {
	t.Helper()
	var out bytes.Buffer
	if got := cli.Main(append(args, "--game", "none"), &out, &out); got != status ||
		!strings.Contains(out.String(), text) {
		t.Errorf("%q gave the status %d and %s, want %d and %q", args, got, &out, status, text)
	}
	return out.String()
}

func TestDumpFlattensAWorkingFile(t *testing.T) {
	const cells = "../../../../testdata/art/cells.aseprite"
	out := filepath.Join(t.TempDir(), "out.png")
	for flag, want := range map[string]image.Point{"--force": {128, 64}, "--horse": {224, 128},
		"--art-frame=0": {32, 32}} {
		wantRun(t, 0, "Wrote", "dump", cells, "--force", "--out", out, flag)
		if got := packtest.ReadSheet(t, out); got.Rect.Max != want || got.NRGBAAt(16, 16).R != 40 {
			t.Errorf("%s wrote a picture of %v", flag, got.Rect.Max)
		}
	}
	wantRun(t, 2, "There is no frame 6: the file has 6 frames", "dump", cells, "--art-frame", "6", "--out", out)
	wantRun(t, 2, "--art-frame takes one working file", "dump", "--art-frame", "0", "--asset", "Animals/cat", "--out", out)
}

func TestCheckNotesAPNGThatIsOlderAndDiffers(t *testing.T) {
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	dir := filepath.Join(t.TempDir(), "pack")
	wantRun(t, 0, "paint in its "+filepath.Join("assets", "sheet.ora"), "new", dir, "--layers", "ora")
	wantRun(t, 0, "The guides are up to date.", "guides", dir)
	png := filepath.Join(dir, "assets", "sheet.png")
	stale := func(pngAge time.Duration) bool {
		if err := os.Chtimes(png, time.Time{}, time.Now().Add(-pngAge)); err != nil {
			t.Fatal(err)
		}
		return strings.Contains(wantRun(t, 0, "", "check", dir, "--json"), `"stale-png"`)
	}
	if stale(time.Hour) {
		t.Error("an older PNG with the same pixels is stale")
	}
	sheet := packtest.ReadSheet(t, png)
	sheet.SetNRGBA(16, 16, color.NRGBA{B: 255, A: 255})
	painted, _ := assets.EncodeLayers(".ora", sheet, sheet, image.Pt(32, 32))
	packtest.Write(t, dir, "assets/sheet.ora", string(painted))
	if !stale(time.Hour) || stale(-time.Hour) {
		t.Error("a PNG that differs is not stale just when it is the older")
	}
	wantRun(t, 0, `"assets/sheet.png"`, "list", dir, "--json")
	wantRun(t, 0, `"assets/sheet.ora"`, "list", dir, "--json", "--working-files")

	packtest.Write(t, dir, "assets/sheet.ora", string(painted[:100]))
	stale(time.Hour)
	wantRun(t, 0, "could not be compared", "check", dir)
	if err := os.Remove(png); err != nil {
		t.Fatal(err)
	}
	wantRun(t, 1, "Export assets/sheet.ora as that PNG.", "check", dir)
}
