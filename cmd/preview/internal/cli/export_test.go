package cli_test

import (
	"bytes"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"petpreview/cmd/preview/internal/cli"
	"petpreview/cmd/preview/internal/export/encodetest"
	"petpreview/cmd/preview/internal/testkit/packtest"
)

// exported returns the file that an export writes.
func exported(t *testing.T, name string, args ...string) []byte {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	preview(t, append([]string{"export", "--out", path}, args...)...)
	file, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestExportChangesPictureWhenTheTraceDoes(t *testing.T) {
	for _, who := range [][]string{{"--pet", "Dog", "--behavior", "Sprint"}, {"--pet", "Cat", "--behavior", "BeginSitDown"}} {
		var starts []int
		type line struct {
			Frame    int
			Mirrored bool
		}
		lines := decodeAll[line](t, preview(t, append([]string{"trace", "--json", "--ticks", "29"}, who...)...))
		for tick := range lines {
			if tick == 0 || lines[tick] != lines[tick-1] {
				starts = append(starts, (5*tick+1)/3*10)
			}
		}
		pass := encodetest.PlayGIF(t, exported(t, "a.GIF", append(who, "--ticks", "30")...))
		if !slices.EqualFunc(pass, starts, func(s encodetest.Shown, from int) bool { return s.From == from }) || pass[len(pass)-1].To != 500 {
			t.Errorf("%v: got %v, want frames from %v ms", who, pass, starts)
		}
	}
}

func TestExportDefaults(t *testing.T) {
	if pass := encodetest.PlayGIF(t, exported(t, "a.gif", "--pet", "Dog")); len(pass) != 4 || pass[3].To != 730 {
		t.Errorf("a walk is %d frames in %d ms, want one cycle", len(pass), pass[len(pass)-1].To)
	}
	still, err := png.Decode(bytes.NewReader(exported(t, "a.png", "--scale", "3")))
	if err != nil {
		t.Fatal(err)
	}
	if _, _, _, alpha := still.At(0, 0).RGBA(); still.Bounds().Dx() != 96 || still.Bounds().Dy() != 96 || alpha != 0 {
		t.Errorf("the still is %v, with an alpha of %d behind", still.Bounds(), alpha)
	}
}

func TestExportClosesALoopThatATimerWouldCut(t *testing.T) {
	data := packtest.Write(t, t.TempDir(), "Pets.json", `{"P": {"Breeds": [{"Id": "0", "Texture": "Animals/dog"}], "Behaviors": [
		{"Id": "Walk", "WalkInDirection": true, "Duration": 2000, "TimeoutBehaviorChanges": [{"Behavior": "Wag"}]},
		{"Id": "Wag", "Duration": 1000, "TimeoutBehaviorChanges": [{"Behavior": "Walk"}], "LoopMode": "Loop", "Animation": [
			{"Frame": 16, "Duration": 96}, {"Frame": 17, "Duration": 96}, {"Frame": 16, "Duration": 96}, {"Frame": 18, "Duration": 96}]}]}}`)
	for behavior, want := range map[string]int{"Walk": 730, "Wag": 400} {
		if pass := encodetest.PlayGIF(t, exported(t, "a.gif", data, "--behavior", behavior)); len(pass) != 4 || pass[3].To != want {
			t.Errorf("%s is %d frames in %d ms, want 4 in %d", behavior, len(pass), pass[len(pass)-1].To, want)
		}
	}
}

func TestExportOfOneTickIsAnimatedByItsExtension(t *testing.T) {
	for name, animated := range map[string]bool{"a.apng": true, "a.png": false} {
		if got := bytes.Contains(exported(t, name, "--ticks", "1"), []byte("acTL")); got != animated {
			t.Errorf("%s: animated is %v", name, got)
		}
	}
}

func TestExportEachWritesEveryBreed(t *testing.T) {
	folder := t.TempDir()
	preview(t, "export", "--pet", "Turtle", "--each", "--out", filepath.Join(folder, "walk.gif"))
	files, _ := os.ReadDir(folder)
	if len(files) != 2 || files[1].Name() != "walk-Turtle-1.gif" {
		t.Errorf("got %v", files)
	}
}

func TestExportRefusalsLeaveTheFolderAlone(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("old.gif", []byte("mine"), 0o600); err != nil {
		t.Fatal(err)
	}
	for args, want := range map[string]string{
		"--out old.gif":                       "add --force",
		"--out a.bmp":                         "must end in .gif",
		"--out a.gif --scale 0":               `--scale: "0" is not a whole number from 1 to 32`,
		"--out a.png --ticks 216001":          "an hour",
		"--out a.gif --contact-sheet":         "must end in .png",
		"--out a.gif --line-up --frame stage": "cannot go with",
		"--out nowhere/a.gif":                 "nowhere/a.gif",
	} {
		var stderr bytes.Buffer
		if status := cli.Main(strings.Fields("export --game none "+args), io.Discard, &stderr); status != 2 || !strings.Contains(stderr.String(), want) {
			t.Errorf("%s: status %d and %q, want %q", args, status, &stderr, want)
		}
	}
	files, _ := os.ReadDir(".")
	if old, _ := os.ReadFile("old.gif"); len(files) != 1 || string(old) != "mine" {
		t.Errorf("the folder holds %v, and old.gif %q", files, old)
	}
}

func TestExportPutsAHatOnlyOnThoseWhoCanWearOne(t *testing.T) {
	picture := func(args ...string) string {
		path := filepath.Join(t.TempDir(), "pet.png")
		preview(t, append([]string{"export", "--frame", "stage", "--ticks", "0", "--out", path}, args...)...)
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		return string(data)
	}
	for pet, wears := range map[string]bool{"Dog": true, "Turtle": false} {
		if differs := picture("--pet", pet, "--hat") != picture("--pet", pet); differs != wears {
			t.Errorf("%s: the hat changed the picture: %v, want %v", pet, differs, wears)
		}
	}
}
