package cli_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"petpreview/cmd/preview/internal/cli"
)

// testdata is the project's folder of test inputs.
const testdata = "../../../../testdata"

// preview runs a command on the built-in data, and returns its output.
func preview(tb testing.TB, args ...string) []byte {
	tb.Helper()
	var stdout, stderr bytes.Buffer
	if status := cli.Main(append(args, "--game", "none"), &stdout, &stderr); status != 0 {
		tb.Fatalf("preview %q: status %d: %s", args, status, &stderr)
	}
	return stdout.Bytes()
}

// decodeAll reads a series of JSON values.
func decodeAll[T any](tb testing.TB, data []byte) []T {
	tb.Helper()
	var values []T
	for decoder := json.NewDecoder(bytes.NewReader(data)); decoder.More(); {
		var value T
		if err := decoder.Decode(&value); err != nil {
			tb.Fatal(err)
		}
		values = append(values, value)
	}
	return values
}

func readTestdata(tb testing.TB, name string) []byte {
	tb.Helper()
	data, err := os.ReadFile(filepath.Join(testdata, name))
	if err != nil {
		tb.Fatal(err)
	}
	return data
}
