package library_test

import (
	"image/color"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/studio/studiotest"
	"petpreview/cmd/preview/internal/testkit/packtest"
)

// repaint saves the first breed in a new colour, and waits until that is on show.
func repaint(t *testing.T, s *studio.Studio, dir string, red uint8) {
	t.Helper()
	coat := color.RGBA{R: red, A: 0xff}
	packtest.Write(t, dir, "assets/0.png", packtest.Painted(t, packtest.BuiltIn(t, "Animals/dog"), coat))
	studiotest.Until(t, s, "the new coat", func() bool { return s.Catalog().Image("Mods/Painted/0").RGBAAt(16, 22) == coat })
}

func TestAFileThatStaysMissingIsAnOrdinaryProblem(t *testing.T) {
	dir := packtest.Pack(t, t.TempDir(), 2)
	s, _ := studiotest.Open(t, dir)
	if err := os.Remove(filepath.Join(dir, "assets", "1.png")); err != nil {
		t.Fatal(err)
	}
	repaint(t, s, dir, 1)
	problems := s.Catalog().Problems()
	if len(problems) != 1 || problems[0].Code != "missing-file" || s.Library.LoadError().Cause != nil {
		t.Errorf("got %v and %v, want one missing file and nothing held back", problems, s.Library.LoadError())
	}
	repaint(t, s, dir, 2)
}

func TestABrokenFileHoldsBackOnlyItself(t *testing.T) {
	dir := packtest.Pack(t, t.TempDir(), 2)
	s, _ := studiotest.Open(t, dir)
	packtest.Write(t, dir, "assets/1.png", "\x89PNG")
	packtest.Write(t, dir, "content.json", `{"Changes": [`)
	studiotest.Until(t, s, "the notice", func() bool { return strings.HasSuffix(s.Library.LoadError().Summary, "content.json") })
	repaint(t, s, dir, 1)
	repaint(t, s, dir, 2)
	s.Library.Reload()
	repaint(t, s, dir, 3)
	if summary := s.Library.LoadError().Summary; !strings.HasSuffix(summary, "last good version of content.json") {
		t.Errorf("the notice is %q", summary)
	}
	if s.Catalog().Image("Mods/Painted/1") == nil {
		t.Error("the half-written sheet lost its last good picture")
	}
}
