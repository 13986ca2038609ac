package cli_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"petpreview/cmd/preview/internal/testkit/packtest"
)

func TestPackageStopsAtAnErrorUnlessItIsAllowed(t *testing.T) {
	dir, out := packtest.Pack(t, t.TempDir(), 2), filepath.Join(t.TempDir(), "dogs.zip")
	packtest.Write(t, dir, "assets/1.png", "not a picture")
	packtest.Write(t, dir, "Thumbs.db", "")
	failure(t, 1, "package", dir, "--out", out)
	if _, err := os.Stat(out); err == nil {
		t.Error("a pack with an error was written")
	}
	said := preview(t, "package", dir, "--out", out, "--allow-errors")
	for _, want := range []string{"holds 4 files", "Left out:\n  Thumbs.db", "error:", "Wrote "} {
		if !bytes.Contains(said, []byte(want)) {
			t.Errorf("the output lacks %q:\n%s", want, said)
		}
	}
	for want, args := range map[string][]string{
		"add --force":            {dir, "--out", out, "--allow-errors"},
		"must end in .zip":       {dir, "--out", "dogs.rar"},
		"is not a pack's folder": {out, "--out", "again.zip"},
		"the game was not found": {dir, "--install", "--allow-errors"},
	} {
		if said := failure(t, 2, append([]string{"package"}, args...)...); !strings.Contains(said, want) {
			t.Errorf("got %s, want %q", said, want)
		}
	}
}
