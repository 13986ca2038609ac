package cli_test

import (
	"bytes"
	"io"
	"strings"
	"testing"

	"petpreview/cmd/preview/internal/cli"
)

func TestANewPackPassesCheck(t *testing.T) {
	for _, kind := range []string{"breed", "repaint", "pet", "animal"} {
		dir := t.TempDir()
		if out := preview(t, "new", dir, "--kind", kind, "--name", "Red Fox", "--author", "me"); !bytes.Contains(out, []byte("content.json")) {
			t.Errorf("%s: got %s", kind, out)
		}
		if out := preview(t, "list", dir, "--json"); !bytes.Contains(out, []byte(`"files":["assets/sheet.png"]`)) {
			t.Errorf("%s: the sheet is not in use: %s", kind, out)
		}
		if out := preview(t, "check", dir, "--json"); bytes.Contains(out, []byte(`"severity":"warning"`)) {
			t.Errorf("%s: check warns: %s", kind, out)
		}
		var stderr strings.Builder
		if status := cli.Main([]string{"new", dir}, io.Discard, &stderr); status != 2 || !strings.Contains(stderr.String(), "is not empty") {
			t.Errorf("%s: a second pack gave status %d: %s", kind, status, &stderr)
		}
	}
}
