package atomicfile

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestWriteAllChangesEveryFileOrNone(t *testing.T) {
	before := map[string]string{"a": "old a", "gone": "old", "z": "old z"}
	after := map[string]string{"a": "A", "new": "/", "new/b": "B", "z": "Z"}
	for name, c := range map[string]struct {
		lock, refuse string
		want         map[string]string
		cause        string
	}{
		"all is well":           {want: after},
		"a read-only file":      {lock: "z", want: before, cause: "z: the file is read-only"},
		"the last rename fails": {refuse: "z", want: before, cause: "z: in use"},
	} {
		dir := t.TempDir()
		in := func(name string) string { return filepath.Join(dir, name) }
		for file, content := range before {
			mode := fs.FileMode(0o666)
			if file == c.lock {
				mode = 0o444
			}
			if err := os.WriteFile(in(file), []byte(content), mode); err != nil {
				t.Fatal(err)
			}
		}
		b := batch{publish: func(from, to string) error {
			if filepath.Base(to) == c.refuse {
				return errors.New("in use")
			}
			return rename(from, to)
		}}
		err := b.write([]File{{in("a"), []byte("A")}, {in("new/b"), []byte("B")}, {in("gone"), nil}, {in("z"), []byte("Z")}})
		if (err == nil) != (c.cause == "") || err != nil && !strings.HasSuffix(err.Error(), c.cause) {
			t.Errorf("%s: the error is %v", name, err)
		}
		got := map[string]string{}
		_ = fs.WalkDir(os.DirFS(dir), ".", func(file string, e fs.DirEntry, _ error) error {
			content, _ := os.ReadFile(in(file))
			got[file] = string(content)
			if e.IsDir() {
				got[file] = "/"
			}
			return nil
		})
		if delete(got, "."); !maps.Equal(got, c.want) {
			t.Errorf("%s: the folder holds %v", name, got)
		}
	}
}
