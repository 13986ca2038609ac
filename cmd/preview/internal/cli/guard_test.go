package cli_test

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"petpreview/cmd/preview/internal/cli"
	"petpreview/cmd/preview/internal/testkit/packtest"
)

// failure runs a command on the built-in data that must end with a status, and returns its standard error.
func failure(t *testing.T, want int, args ...string) string {
	t.Helper()
	var stderr bytes.Buffer
	if status := cli.Main(append(args, "--game", "none"), io.Discard, &stderr); status != want {
		t.Errorf("preview %q: status %d, want %d: %s", args, status, want, &stderr)
	}
	return stderr.String()
}

func TestNoOutputReplacesAFileOfThePack(t *testing.T) {
	dir := packtest.Pack(t, t.TempDir(), 2)
	for name, args := range map[string][]string{
		"assets/1.png": {"export"}, "assets/0.png": {"dump", "--asset", "Animals/cat"},
		"content.json": {"dump", "--asset", "Data/Pets"}, "manifest.json": {"dump", "--asset", "Data/Pets"},
	} {
		path := filepath.Join(dir, name)
		before, _ := os.ReadFile(path)
		said := failure(t, 2, append(args, dir, "--out", path, "--force")...)
		if after, _ := os.ReadFile(path); !bytes.Equal(before, after) || !strings.Contains(said, "one of the files being read") {
			t.Errorf("%s was replaced, or the message is wrong: %s", name, said)
		}
	}
	for range 2 {
		preview(t, "export", dir, "--out", filepath.Join(dir, "picture.png"), "--force")
	}
}

func TestPathsMayStandOnEitherSideOfAFlag(t *testing.T) {
	dir := t.TempDir()
	first := packtest.Write(t, dir, "first.json", `{Fox: {DisplayName: "Vixen"}, Owl: {DisplayName: "Hoot"}}`)
	second := packtest.Write(t, dir, "second.json", `{Fox: {DisplayName: "Reynard"}}`)
	want := preview(t, "list", first, second, "--json")
	if got := preview(t, "list", first, "--season", "spring", "--json", second); !bytes.Equal(got, want) {
		t.Errorf("got %s, want %s", got, want)
	}
	if !bytes.Contains(want, []byte("Reynard")) || !bytes.Contains(want, []byte("Hoot")) {
		t.Errorf("both paths should apply, in order: %s", want)
	}
}
