//go:build unix

package assets_test

import (
	"fmt"
	"path/filepath"
	"syscall"
	"testing"
)

func TestAPipeIsRefusedWithoutWaiting(t *testing.T) {
	for _, name := range []string{"a.zip", "a.png", "a.json", "a.xnb"} {
		path := filepath.Join(t.TempDir(), name)
		must(t, syscall.Mkfifo(path, 0o600))
		same(t, fmt.Sprint(open(t, path).Err()), path+": The file cannot be read: it is not an ordinary file.")
	}
}
