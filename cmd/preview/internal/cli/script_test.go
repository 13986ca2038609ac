package cli_test

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"slices"
	"syscall"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"petpreview/cmd/preview/internal/cli"
)

// TestMain gives the scripts a preview that never looks for the game, and that
// says with which status it fails.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"preview": func() {
		args := os.Args[1:]
		if !slices.ContainsFunc(args, func(arg string) bool { return arg == "--game" || arg == "help" || arg == "--version" }) {
			args = append(args, "--game", "none")
		}
		status := cli.Main(args, os.Stdout, os.Stderr)
		if status != 0 {
			fmt.Fprintln(os.Stderr, "status", status)
		}
		os.Exit(status)
	}})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "testdata", RequireExplicitExec: true})
}

// failing is an output that cannot be written to.
type failing struct{ err error }

func (f failing) Write([]byte) (int, error) { return 0, f.err }

func TestOutputThatFailsEndsTheRun(t *testing.T) {
	for _, c := range []struct {
		err     error
		status  int
		message string
	}{
		{&os.PathError{Op: "write", Err: syscall.EPIPE}, 0, ""},
		{io.ErrShortWrite, 2, "preview: short write\n"},
	} {
		for _, format := range []string{"--json", "--json=false"} {
			var stderr bytes.Buffer
			status := cli.Main([]string{"trace", "--game", "none", "--ticks", "1000000000", format}, failing{c.err}, &stderr)
			if status != c.status || stderr.String() != c.message {
				t.Errorf("%v with %s: status %d and %q", c.err, format, status, &stderr)
			}
		}
	}
}
